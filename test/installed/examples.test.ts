import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PICTURE, picture } from "../../scripts/picture.mjs";
import { root } from "../../scripts/set-up.mjs";
import { HOSTS, project } from "./project.ts";

/** Each finding with the text that it marks. */
async function findingsIn(repo) {
  return (await repo.lint()).map(({ fileName, lineNumber, errorRange, severity, ruleNames }) => {
    const [column, length] = errorRange ?? [1, 0];
    const token = repo
      .read(fileName)
      .split("\n")
      [lineNumber - 1].slice(column - 1, column - 1 + length);
    return `${fileName}:${lineNumber} ${severity} ${ruleNames[0]} ${token}`;
  });
}

test.each(HOSTS)("the clean example passes on the %s host", (host) => {
  expect(project("clean", host).cli2()).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("2 file"),
  });
});

test("the drifted example has exactly its planted faults", async () => {
  expect(await findingsIn(project())).toEqual([
    'envs/maze_env/README.md:4 error front-matter-valid "#1E66F5"',
    "envs/maze_env/README.md:7 warning front-matter-advice 7860",
    "envs/maze_env/README.md:22 error python-calls url",
    "envs/maze_env/README.md:24 error python-members position",
    "envs/maze_env/README.md:25 error python-async step",
    'envs/maze_env/README.md:25 error python-calls "right"',
    "envs/maze_env/README.md:26 error python-members terminated",
    "envs/maze_env/README.md:44 error repo-paths envs/maze_env/Dockerfile",
    "README.md:8 error install-commands serve",
    "README.md:13 error local-links envs/maze_env/README.md#quickstart",
    "README.md:16 error python-imports types",
    "README.md:27 error cli-usage --repo",
    "README.md:32 warning neutral-wording TRL",
  ]);
});

test("the other project has exactly its planted faults", async () => {
  expect(await findingsIn(project("other-project"))).toEqual([
    "docs/commands.md:1 error front-matter-complete ",
    "docs/commands.md:6 error cli-usage --uri",
    "docs/index.md:7 warning neutral-wording Redis",
    "docs/index.md:10 error python-imports Shelf",
    "docs/index.md:19 error python-members remember",
  ]);
});

test("`npm start` prints what the tarballs print", () => {
  const repo = project();
  const fromTarballs = repo.cli2();
  // The example lies in this checkout, where only git can tell which files a message may quote.
  expect(repo.nodeWithGit(join(root, "scripts", "start.mjs"))).toMatchObject({
    status: 0,
    stderr: fromTarballs.stderr,
  });
  expect(repo.node(join(root, "scripts", "start.mjs"), repo.folder)).toMatchObject({
    status: 1,
    stderr: fromTarballs.stderr,
  });
});

describe.each(HOSTS)("the recipes, on the %s host", (host) => {
  const recipe = (path) => readFileSync(join(root, "examples", path), "utf8");
  const argumentsIn = (command) => command.split(" markdownlint-cli2")[1].split(" ").slice(1);

  test("GitHub Actions annotates each finding, and uploads the SARIF file that it writes", async () => {
    const repo = project("drifted", host);
    const { steps } = parse(recipe("github-actions/.github/workflows/docs.yml")).jobs.lint;
    const args = argumentsIn(steps.at(-2).run);
    repo.write(args[1], recipe(`github-actions/${args[1]}`));
    const { status, stderr } = repo.cli2(...args);
    const { length } = await repo.lint();
    expect(status).toBe(1);
    expect(stderr.match(/^::(?:error|warning) file=/gm)).toHaveLength(length);
    expect(stderr).toMatch(/^::error file=README.md,line=27,col=26,title=cli-usage::.*: .*`--repo-id`/m);
    expect(JSON.parse(repo.read(steps.at(-1).with.sarif_file)).runs[0].results).toHaveLength(length);
  });

  test("pre-commit lints the pages when only code has changed", () => {
    const repo = project("clean", host);
    const [hook] = parse(recipe("pre-commit/.pre-commit-config.yaml")).repos[0].hooks;
    repo.edit("src/arena/cli.py", "--repo-id", "--space");
    expect(hook).toMatchObject({ always_run: true, pass_filenames: false });
    expect(repo.cli2(...argumentsIn(hook.entry)).status).toBe(1);
  });
});

test("the README's first command prints what the README shows", () => {
  const [, command, shown] = /```sh\nnpm start -- (.*)\n```\n\n```text\n([\s\S]*?)```/.exec(
    readFileSync(join(root, "README.md"), "utf8"),
  );
  const [folder, ...flags] = command.split(" ");
  const start = join(root, "scripts", "start.mjs");
  expect(project().nodeWithGit(start, join(root, folder), ...flags, "--format", "pretty").stdout).toBe(shown);
});

test("the README's picture is current (`npm run picture` draws it)", () => {
  expect(readFileSync(PICTURE, "utf8")).toBe(picture());
});
