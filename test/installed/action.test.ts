import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { root } from "../../scripts/set-up.mjs";
import { project } from "./project.ts";

const read = (name) => parse(readFileSync(join(root, name), "utf8"));

/** Runs the action's main step as a runner does. */
function runAction(cwd, context, home) {
  const { inputs, runs } = read("action.yml");
  const values = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, input]) => [`inputs.${name}`, input.default])),
    ...context,
  };
  const step = runs.steps.find(({ id }) => id === "check");
  const filled = Object.entries(step.env).map(([name, text]) => [
    name,
    text.replace(/\$\{\{ (\S+) \}\}/, (_, key) => values[key] ?? ""),
  ]);
  const env = {
    ...process.env,
    ...Object.fromEntries(filled),
    GITHUB_ACTION_PATH: root,
    RUNNER_TEMP: home,
    GITHUB_OUTPUT: join(home, "outputs"),
  };
  return spawnSync("bash", ["-c", step.run], { cwd, env, encoding: "utf8" });
}

test("on a pull request the action reports only its damage, from a shallow clone; elsewhere, everything", () => {
  const repo = project();
  const commit = () => {
    repo.commit();
    return repo.git("rev-parse", "HEAD").trim();
  };
  const base = commit();
  repo.git("checkout", "--quiet", "-b", "topic");
  repo.write("new.md", "[a](gone.md)\n");
  const head = commit();
  repo.git("checkout", "--quiet", "-b", "merged", base);
  repo.write("on-main.md", "[a](gone.md)\n");
  commit();
  repo.git("merge", "--quiet", "--no-ff", "--no-edit", "topic");
  const clone = `${repo.folder} clone`;
  repo.git("clone", "--quiet", "--depth=1", pathToFileURL(repo.folder).href, clone);

  const pullRequest = { "github.event.pull_request.base.sha": base, "github.event.pull_request.head.sha": head };
  const { status, stdout } = runAction(clone, { ...pullRequest, "inputs.sarif": "out.sarif" }, repo.home);
  expect([status, stdout.match(/(?<=^::\w+ file=)[^,]+/gm)]).toEqual([1, ["new.md"]]);
  expect(JSON.parse(readFileSync(join(clone, "out.sarif"), "utf8")).runs[0].results).toHaveLength(1);
  expect(runAction(clone, { "inputs.paths": "on-main.md\n" }, repo.home).stdout).toMatch(
    /^::error file=on-main.md,.*\nSummary/,
  );
  // The second run has met the first one's SARIF file, which git does not track.
  expect(readFileSync(join(repo.home, "outputs"), "utf8").match(/(?<=shareable=)\w+/g)).toEqual(["true", "false"]);
  const elsewhere = { "github.event.pull_request.base.sha": base, "github.event.pull_request.head.sha": base };
  expect(runAction(clone, elsewhere, repo.home)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("fetch-depth: 0"),
  });
});

test.each(["out.sarif", "reports/out.sarif"])("the action does not write %s through a link", (sarif) => {
  const [repo, other] = [project(), project()];
  other.write("out.sarif", "kept");
  symlinkSync(other.at("out.sarif"), repo.at("out.sarif"));
  symlinkSync(other.folder, repo.at("reports"));
  expect(runAction(repo.folder, { "inputs.sarif": sarif }, repo.home).status).toBe(2);
  expect(other.read("out.sarif")).toBe("kept");
});

test("the action runs a JavaScript config only with `trust`", () => {
  const repo = project("clean");
  repo.write("envs/.markdownlint.cjs", "module.exports = { default: false, python: true };");
  const statusWith = (inputs) => runAction(repo.folder, inputs, repo.home).status;
  expect([statusWith({}), statusWith({ "inputs.trust": "true" })]).toEqual([2, 0]);
});
