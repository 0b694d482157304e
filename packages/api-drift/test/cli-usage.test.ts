import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { cliUsage } from "../src/index.ts";

testCases(new URL("./cases/cli-usage", import.meta.url), [cliUsage]);
testRulePages([cliUsage]);

const parser = (...lines) =>
  ["import argparse", "p = argparse.ArgumentParser()", ...lines, "p.parse_args()", ""].join("\n");

function messagesOf(source, page = "`python run.py --fast`\n") {
  const repo = scratchRepo({ "run.py": source, "README.md": page });
  return repo.lint([cliUsage], "README.md").map(({ errorDetail }) => errorDetail);
}

test("an edit to the source shows in the next lint", () => {
  const repo = scratchRepo({ "run.py": parser(), "README.md": "`python run.py --fast`\n" });
  expect(repo.lint([cliUsage], "README.md")).toHaveLength(1);
  repo.write("run.py", parser('p.add_argument("--fast")'));
  expect(repo.lint([cliUsage], "README.md")).toEqual([]);
});

test.each([
  ["the program", { "run.py": parser('p.add_argument("--key", choices=["hunter2"])') }, {}],
  [
    "a module that it imports",
    { "keys.py": 'KEYS = ["hunter2"]\n' },
    { "run.py": parser("from keys import KEYS", 'p.add_argument("--key", choices=KEYS)') },
  ],
])("choices are not shown or written while git does not track %s", (_, untracked, tracked) => {
  const commands = ["none", "hunter", "Hunter2"].map((value) => `\`python run.py --key ${value}\`\n`);
  const repo = scratchRepo({ ...tracked, "README.md": commands.join("\n") });
  repo.commit();
  for (const [path, text] of Object.entries(untracked)) repo.write(path, text);
  const errors = repo.lint([cliUsage], "README.md");
  expect(errors).toHaveLength(3);
  expect(JSON.stringify(errors)).not.toContain("hunter2");
  repo.commit();
  expect(repo.lint([cliUsage], "README.md").filter(({ errorDetail }) => errorDetail.includes("hunter2"))).toHaveLength(
    3,
  );
});

test.each([
  ["a function that calls itself", ["def again(q): again(q)", "again(p)"]],
  ["calls that double", ["def f0(): pass", ...range(40, (n) => `def f${n + 1}(): f${n}(); f${n}()`), "f40()"]],
  ["a long chain of calls", ["def f0(): pass", ...range(3000, (n) => `def f${n + 1}(): f${n}()`), "f3000()"]],
  ["a list that doubles", ["a = [1]", ...range(60, () => "a = a + a"), "p.add_argument(*a)"]],
  ["a text that doubles", ["a = '-x'", ...range(60, () => "a = a + a"), "p.add_argument(a)"]],
  ["a list that holds itself", ["a = [p]", "a.append(a)", "outside(a)"]],
  ["a long chain of imports", ["from os import a", ...range(5000, () => "a = a.b"), "p.add_argument(a)"]],
  ["a source that does not parse", ["def ("]],
])("%s gives silence", (_, lines) => {
  expect(messagesOf(parser(...lines))).toEqual([]);
});

test("names of JavaScript's own are words like any other", () => {
  const source = parser("s = p.add_subparsers()", 's.add_parser("go")');
  expect(messagesOf(source, "`python run.py constructor`\n")).toEqual([expect.stringContaining("no command")]);
});

test("a very long command line is read to its end", () => {
  const page = `\`\`\`sh\npython run.py ${"-v ".repeat(15_000)}--fast\n\`\`\`\n`;
  expect(messagesOf(parser('p.add_argument("-v", action="count")'), page)).toHaveLength(1);
});

function range(length, line) {
  return Array.from({ length }, (_, index) => line(index));
}

test("a module that is not UTF-8 may add commands to its package's group", () => {
  const repo = scratchRepo({
    "pyproject.toml": '[project]\nname = "loom"\n[project.scripts]\nloom = "loom:main"\n',
    "loom/__init__.py": "import click\n@click.group()\ndef main(): ...\n@main.command()\ndef weave(): ...\n",
    "README.md": "Run `loom knit`.\n",
  });
  expect(repo.lint([cliUsage], "README.md")).toHaveLength(1);
  repo.write("loom/extra.py", Buffer.from("# caf\xe9\n", "latin1"));
  expect(repo.lint([cliUsage], "README.md")).toHaveLength(1);
  repo.write(
    "loom/extra.py",
    Buffer.from("# caf\xe9\nfrom loom import main\n@main.command()\ndef knit(): ...\n", "latin1"),
  );
  expect(repo.lint([cliUsage], "README.md")).toEqual([]);
});
