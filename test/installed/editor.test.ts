import { applyFix } from "markdownlint";
import { describe, expect, test } from "vitest";
import { brief, HOSTS, project } from "./project.ts";

const MAZE = "envs/maze_env/README.md";

// vscode-markdownlint calls markdownlint-cli2's `main` like this, in one long-lived process, on every change.
const inEditor = (repo, path, text = repo.read(path)) =>
  repo.lint({ argv: [`:${repo.at(path)}`], fileContents: { [repo.at(path)]: text }, noGlobs: true });

const marked = (text, { lineNumber, errorRange: [column, length] }) =>
  text.split("\n")[lineNumber - 1].slice(column - 1, column - 1 + length);

describe.each(HOSTS)("an editor on the %s markdownlint-cli2", (host) => {
  test("marks the exact token in unsaved text", async () => {
    const repo = project("clean", host);
    const text = repo.read(MAZE).replace("print(result.reward", 'print("🧭", result.rewards');
    expect((await inEditor(repo, MAZE, text)).map((error) => marked(text, error))).toEqual(["rewards"]);
    expect(await inEditor(repo, MAZE)).toEqual([]);
  });

  test("offers a quick fix below front matter that mends its line", async () => {
    const repo = project("clean", host);
    const lines = repo.read(MAZE).replace("from maze_env import", "from maze_env.api import").split("\n");
    const [{ lineNumber, fixInfo }] = await inEditor(repo, MAZE, lines.join("\n"));
    const index = (fixInfo.lineNumber ?? lineNumber) - 1;
    expect(lines.with(index, applyFix(lines[index], fixInfo, "\n")).join("\n")).toBe(repo.read(MAZE));
  });

  test("follows a source file that changes underneath, in its own root alone", async () => {
    const [one, two] = [project("clean", host), project("clean", host)];
    const both = async () => [(await inEditor(one, MAZE)).map(brief), (await inEditor(two, MAZE)).map(brief)];
    expect(await both()).toEqual([[], []]);
    one.edit("envs/maze_env/models.py", "position:", "location:");
    expect(await both()).toEqual([[`${MAZE}:24 error python-members`], []]);
    one.edit("envs/maze_env/models.py", "location:", "position:");
    expect(await both()).toEqual([[], []]);
  });

  test("checks a page that has never been saved", async () => {
    const found = await inEditor(project("clean", host), "new.md", "```python\nfrom arena import Nothing\n```\n");
    expect(found.map(brief)).toEqual(["new.md:2 error python-imports"]);
  });

  test("says nothing of links and paths in a text whose name is no file", async () => {
    const repo = project("clean", host);
    const nonFileContents = { [repo.at("stdin")]: "# Notes\n\nSee [the maze](../maze/README.md).\n" };
    expect(await repo.lint({ nonFileContents, noGlobs: true })).toEqual([]);
  });

  test("hides what the baseline holds as soon as it is written, wherever the text moves", async () => {
    const repo = project("drifted", host);
    expect(await inEditor(repo, "README.md")).not.toEqual([]);
    repo.bin("baseline");
    const text = `# New\n\n\`\`\`sh\narena push . --repo x\n\`\`\`\n\n#${repo.read("README.md")}`;
    expect((await inEditor(repo, "README.md", text)).map(brief)).toEqual(["README.md:4 error cli-usage"]);
  });
});
