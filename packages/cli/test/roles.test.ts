import { expect, test } from "vitest";
import { DEAD_LINK, repoWith } from "./command.ts";

const rules = (value) => ({ ".markdownlint.json": JSON.stringify(value) });
const PAGES = { "CHANGELOG.md": DEAD_LINK, "rfcs/a.md": DEAD_LINK, "rfcs/b.md": DEAD_LINK, "a.md": DEAD_LINK };
const KILN = { "pyproject.toml": '[project]\nname = "kiln"\n', "kiln/__init__.py": "class Oven: ...\n" };
const block = (code) => `\`\`\`python\n${code}\n\`\`\`\n\n`;
const MISSING = ["Peel", "Rack", "Tongs", "Vent", "Wheel"];
const CROWD = block(`from kiln import (\n${MISSING.join(",\n")}\n)`);

test("the summary counts the pages of each role, also from the cache, and naming one does not bring it back", async () => {
  const repo = repoWith(PAGES);
  for (const _ of ["cold", "warm"])
    expect((await repo.run()).text).toContain("Left out: 2 pages as plan, 1 page as record");
  expect(await repo.pages("CHANGELOG.md")).toEqual([]);
});

test.each([
  [{ exclude: ["b.md"] }, ["a.md"]],
  [{ roles: { guide: ["CHANGELOG.md"], copy: ["a.md"] } }, ["CHANGELOG.md"]],
  [{ include: ["@plans"], exclude: [] }, ["rfcs/a.md", "rfcs/b.md"]],
])("with the options %j, the links of %j are checked", async (options, pages) => {
  expect(await repoWith({ ...PAGES, ...rules({ "local-links": options }) }).pages("")).toEqual(pages);
});

test("what a page says of a name holds on all of it", async () => {
  const page = `\`kiln.Rack\` is planned.\n\n## Use\n\n${block("from kiln import Rack, Peel")}`;
  const findings = await repoWith({ ...KILN, "a.md": page }).findings();
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("`Peel`")]);
});

test("a crowd of one cause is one finding that names the rest", async () => {
  const findings = await repoWith({ ...KILN, "a.md": CROWD, "b.md": CROWD.replace("Peel,\n", "") }).findings();
  expect(findings.map(({ path, others }) => [path.slice(-4), others.length])).toEqual([
    ["a.md", 4],
    ...Array(4).fill(["b.md", 0]),
  ]);
  expect(findings[0].message).toMatch(/`Peel`.*; 4 more .*: `Rack`, `Tongs`, `Vent`, `Wheel`$/);
});

const peel = (index, comment = "") => block(`from kiln import Peel${index}${comment}`);

test.each([
  `<!-- markdownlint-disable -->\n${peel(0)}<!-- markdownlint-enable -->\n`,
  `<!-- markdownlint-disable-file python-imports -->\n${peel(0)}<!-- markdownlint-enable python-imports -->\n`,
  peel(0, "  # <!-- markdownlint-disable-line -->"),
])("a comment that hides the first of a crowd does not hide the rest: %j", async (hidden) => {
  const rest = Array.from({ length: 9 }, (_, index) => peel(index + 1))
    .join("")
    .slice(0, -1);
  const repo = repoWith({ ...KILN, "a.md": peel(0) + rest, "b.md": hidden + rest });
  expect(await repo.pages("")).toEqual(["a.md", ...Array(9).fill("b.md")]);
});

test("under --since, a newcomer to a crowd is new", async () => {
  const repo = repoWith({ ...KILN, "a.md": CROWD });
  repo.commit();
  repo.write("a.md", CROWD.replace("Wheel", "Wheel,\nZinc"));
  expect((await repo.findings([""], { since: "HEAD" })).map(({ message }) => message)).toEqual([
    expect.stringContaining("has no `Zinc`"),
  ]);
});

test("under --since, a name or path that resolved before needs no other tie", async () => {
  const repo = repoWith({
    ...KILN,
    "kiln/__init__.py": "def cool_down(): ...\n",
    "glazes/ash.toml": "",
    "glazes/tin.toml": "",
    "docs/a.md": "Both `kiln.cool_down` and `glazes/ash.toml` matter, as `kiln.heat_level` and `glazes/own.toml` do.\n",
  });
  repo.commit();
  repo.write("kiln/__init__.py", "");
  repo.git("rm", "glazes/ash.toml");
  expect(await repo.findings()).toEqual([]);
  expect((await repo.findings([""], { since: "HEAD" })).map(({ message }) => message)).toEqual([
    expect.stringContaining("`cool_down`"),
    expect.stringContaining("`glazes/ash.toml`"),
  ]);
});

test("a record past the size limit is counted as not checked, and only a guide gets a finding", async () => {
  const long = "A line.\n".repeat(260_000);
  const repo = repoWith({ "CHANGELOG.md": long, "a.md": long });
  expect(await repo.pages("")).toEqual(["a.md"]);
  expect((await repo.run()).text).toMatch(/Not checked: 2 files .*CHANGELOG\.md/);
});
