import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { configKeys } from "../src/index.ts";
import { keysOf, readData } from "../src/languages/data/index.ts";

testCases(new URL("cases/config-keys", import.meta.url), [configKeys]);
testRulePages([configKeys]);

const CONFIG = `from dataclasses import dataclass

@dataclass
class Yarn:
    ply: int = 2
    slack: float = -0.5

@dataclass
class LoomConfig:
    max_rows: int = 10
    keep_edges: bool = True
    warp: Yarn = Yarn()
    weft: Yarn = Yarn(ply=4)
`;
const PAGE = "```yaml\nmax_rows: 1\nwarp:\n  twist: 2\n  ply: 1\n```\n";

test("the findings follow an edit to the source", () => {
  const repo = scratchRepo({ "config.py": CONFIG, "README.md": PAGE });
  expect(repo.lint([configKeys], "README.md")).toHaveLength(1);
  repo.write("config.py", CONFIG.replace("slack", "twist"));
  expect(repo.lint([configKeys], "README.md")).toEqual([]);
});

test("source that is not UTF-8 is searched for a key too", () => {
  const repo = scratchRepo({ "config.py": CONFIG, "README.md": PAGE });
  repo.write("load.py", Buffer.from("# caf\xe9\n", "latin1"));
  expect(repo.lint([configKeys], "README.md")).toHaveLength(1);
  repo.write("load.py", Buffer.from('# caf\xe9\ndata.pop("twist")\n', "latin1"));
  expect(repo.lint([configKeys], "README.md")).toEqual([]);
});

test.each([
  [
    "toml",
    '# b = 0\nnote = "b = 1"\n[[a]]\n"b" = 2\n[[a]]\nc.b = { d = 3 }\n',
    ["note 8", "a 25", "b 30", "c 43", "b 45", "d 51"],
  ],
  ["yaml", "a:\n  - 'b': 1\n  ...\nc: 2\n", ["a 0", "c 20", "b 8"]],
])("keys of %s have their exact places", (format, text, expected) => {
  expect(keysOf(readData(text, format)).map(({ name, start }) => `${name} ${start}`)).toEqual(expected);
});

test("TOML that nests past the limit is not read", () => {
  expect(readData(`a = ${"[".repeat(5000)}${"]".repeat(5000)}`, "toml")).toBeUndefined();
  expect(readData(`[${"a.".repeat(5000)}a]`, "toml")).toBeUndefined();
});

test.each([
  ["tyro", "def cli(target): ...", "import tyro\ntyro.cli(Args)"],
  ["transformers", "class HfArgumentParser: ...", "from transformers import HfArgumentParser\nHfArgumentParser(Args)"],
])("installing %s takes no finding away", (library, source, parsing) => {
  const repo = scratchRepo({
    ".gitignore": ".venv\n",
    "weave.py": `from dataclasses import dataclass\n@dataclass\nclass Args:\n    rows: int = 1\n${parsing}\n`,
    "README.md": "```sh\npython weave.py --colums 2\n```\n",
  });
  const found = repo.lint([configKeys], "README.md");
  expect(found).toHaveLength(1);
  repo.write(`.venv/lib/python3.13/site-packages/${library}/__init__.py`, `${source}\n`);
  expect(repo.lint([configKeys], "README.md")).toEqual(found);
});
