import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { check } from "../src/check.ts";

// In these files, «old»new» is text that the change edits, and ‹old›new› is text that `--fix` must edit, and
// ⟨old⟩new⟩ is text that only `--unsafe-fixes` may. Nothing else may change. A path can be written in the first way too.
const CHANGED = /«([^»]*)»([^»]*)»/g;
const MENDED = /‹([^›]*)›([^›]*)›/g;
const MENDED_UNSAFELY = /⟨([^⟩]*)⟩([^⟩]*)⟩/g;
const block = (code, language = "python") => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
const PROJECT = '[project]\nname = "loom"\n[project.scripts]\nloom = "loom.cli:main"\n';

/** The messages before the fix, and those that are left after every fix. */
async function mend(files) {
  const all = Object.entries({ "pyproject.toml": PROJECT, "loom/__init__.py": "", ...files });
  const state = (changed, mended, unsafely = "$1") =>
    Object.fromEntries(
      all
        .map((file) =>
          file.map((text) => text.replace(CHANGED, changed).replace(MENDED, mended).replace(MENDED_UNSAFELY, unsafely)),
        )
        .filter(([path]) => path),
    );
  const repo = scratchRepo(state("$1", "$1"));
  repo.commit();
  repo.git("rm", "-r", ".");
  for (const [path, text] of Object.entries(state("$2", "$1"))) repo.write(path, text);
  repo.git("add", "--all");
  async function messages(flags, expected) {
    const { stdout } = await check(preset, [repo.root], { use: "none" }, { since: "HEAD", format: "json", ...flags });
    for (const [path, text] of Object.entries(expected)) expect(readFileSync(join(repo.root, path), "utf8")).toBe(text);
    return JSON.parse(stdout.join("\n")).map(({ message }) => message);
  }
  const before = await messages({}, state("$2", "$1"));
  await messages({ fix: true }, state("$2", "$2"));
  return { before, left: await messages({ fix: true, "unsafe-fixes": true }, state("$2", "$2", "$2")) };
}

/** Every mention gives one finding, and the fix leaves none. */
async function mendAll(files) {
  const { before, left } = await mend(files);
  expect(left).toEqual([]);
  expect(before.filter((message) => !/renamed to|moved/.test(message))).toEqual([]);
  return before;
}

const FRAME = `class «WarpFrame»Beam»:
    """Holds the threads."""

    def __init__(self, width):
        self.width = width
`;

test("a class is mended wherever a page names it, but not in text about the past", async () => {
  const name = "‹WarpFrame›Beam›";
  const messages = await mendAll({
    "loom/__init__.py": "from .frames import «WarpFrame»Beam»\n",
    "loom/frames.py": FRAME,
    "README.md": `# Loom\n\nSee [it](docs/api.md#‹warpframe›beam›). A ${name}-based loom has a \`loom.${name}\`.\n\n${block(
      `from loom import ${name}\n\nframe = ${name}(3)  # a ${name}\nWarpFrames = 1`,
    )}\`WarpFrame\` was removed from the old API.\n`,
    "docs/api.md": `## ${name}\n\n::: loom.${name}\n\n| Class |\n| --- |\n| \`${name}\` |\n\n${block(`x = ${name}(1)`)}`,
    "docs/restated.mdx": `<Note>Use \`${name}\`.</Note>\n\n${block(`class ${name}:\n    width: int`)}`,
    "docs/other.md": `${block("from textiles import WarpFrame\n\nWarpFrame()")}Their \`WarpFrame\` differs.\n`,
    "CHANGELOG.md": "# Changelog\n\n- Add `WarpFrame`.\n",
    "tour.ipynb": JSON.stringify({
      cells: [{ cell_type: "code", source: [`from loom import ${name}\n`, `${name}(2)`] }],
      nbformat: 4,
    }),
    "loom/use.py": `def use():\n    """Use it.\n\n    >>> from loom import ${name}\n    """\n`,
  });
  expect(messages).toContain("`WarpFrame` was renamed to `Beam` (loom/frames.py:1)");
});

test("a keyword is mended by its callee, however often a block has it", async () => {
  await mendAll({
    "loom/__init__.py": `class Loom:
    def weave(self, «rows»picks»: int = 3, tight=False):
        return [tight] * «rows»picks»
    def unpick(self, rows=1):
        return rows
`,
    "README.md": `${block(
      `from loom import Loom\nimport pandas\n\nrows = 2\nmill = Loom()\nmill.weave(‹rows›picks›=rows)\nmill.weave(‹rows›picks›=4)\nmill.unpick(rows=1)\npandas.weave(rows=1)\n\nclass Fine(Loom):\n    def weave(self, ‹rows›picks›=1):\n        return ‹rows›picks› + 1`,
    )}Two rows are woven by \`weave(‹rows›picks›=2)\`.\n\n## \`weave\`\n\n- \`‹rows›picks›\`: how many\n\n## \`unpick\`\n\n- \`rows\`: how many\n`,
  });
});

test("the prose of docstrings is mended too, and no code", async () => {
  await mendAll({
    "loom/frames.py": FRAME,
    "loom/mill.py": `def weave(«rows»picks»):
    """Weave rows on a :class:\`~loom.frames.‹WarpFrame›Beam›\`.

    Args:
        ‹rows›picks› (int): How many rows.
    """
    return [1] * «rows»picks»

def unpick(rows):
    """Clear a ‹WarpFrame›Beam›.

    >>> unpick(1)

    :param rows: How many.
    """
    return WarpFrame
`,
  });
});

test("a class, its method, a parameter and a field may be renamed at once", async () => {
  await mendAll({
    "loom/__init__.py": `from dataclasses import dataclass
@dataclass
class Cloth:
    «size»area»: float
    colour: str
class Yarn:
    size = 1
class «Loom»Mill»:
    def «weave»run»(self, «rows»picks»: int) -> Cloth:
        total = sum(range(«rows»picks»))
        return Cloth(«size»area»=total / 2, colour="grey")
`,
    "README.md": `${block(
      "from loom import Cloth, ‹Loom›Mill›, Yarn\n\ncloth = ‹Loom›Mill›().‹weave›run›(‹rows›picks›=2)\nprint(cloth.‹size›area›, Yarn().size)\nCloth(‹size›area›=1, colour='red')",
    )}Loom lets you weave any size. See \`Cloth.‹size›area›\` and \`Yarn.size\`.\n`,
    "docs/bare.md": block("made = ⟨Loom⟩Mill⟩().⟨weave⟩run⟩(2)\nmade.⟨size⟩area⟩\nimage.size"),
    "docs/types.md": block("@dataclass\nclass Cloth:\n    ‹size›area›: float\n    colour: str"),
  });
});

test("flags and subcommands are mended for the program that had them", async () => {
  await mendAll({
    "loom/cli.py": `import argparse
def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    commands = parser.add_subparsers()
    weave = commands.add_parser("«weave»make»", help="Weave some cloth")
    weave.add_argument("«--out»--target»", help="Where the cloth goes")
    weave.add_argument("«--max-rows»--limit»", type=int, default=3)
    dye = commands.add_parser("dye")
    dye.add_argument("--out")
    parser.parse_args()
`,
    "README.md": `${block(
      "loom ‹weave›make› ‹--out›--target› a \\\n  ‹--max-rows›--limit›=2\nloom dye --out b\nother --max-rows 2",
      "sh",
    )}We weave with \`loom ‹weave›make›\`. Set \`‹--max-rows›--limit›\`.\n`,
  });
});

test("a parameter of a typer command is a flag", async () => {
  await mendAll({
    "loom/cli.py": `import typer
from typing import Annotated
main = typer.Typer()
@main.command()
def «wind_up»spool»(«dry_run»preview»: bool = False):
    print("winding the bobbin", «dry_run»preview»)
@main.command()
def dye(
    shade: Annotated[
        str,
        typer.Option("«--shade»--tone»", help="Which one"),
    ] = "red",
): ...
`,
    "README.md": block(
      "loom ‹wind-up›spool› ‹--dry-run›--preview›\nloom ‹wind-up›spool› ‹--no-dry-run›--no-preview›\nloom dye ‹--shade›--tone› a",
      "sh",
    ),
  });
});

test("a script is mended where it is run, and a choice where it is given", async () => {
  await mendAll({
    "pyproject.toml": PROJECT.replace("loom =", "«loom»mill» ="),
    "loom/cli.py": "def main(): ...\n",
    "loom/__init__.py": `from typing import Literal
def weave(style: Literal["«plain»tabby»", "twill", "«satin»leno»"]):
    if style == "«plain»tabby»":
        return 1
    return 2 if style == "twill" else 3
`,
    "README.md": `Import \`loom\`, or run \`‹loom›mill› go\`.\n\n${block("pip install loom\nuv run ‹loom›mill› go", "sh")}Pass \`style="⟨plain⟩tabby⟩"\` or \`style="satin"\`, with \`paper="plain"\`.\n`,
  });
});

test("a changed default is mended where it is stated", async () => {
  const { left } = await mend({
    "loom/__init__.py": "def weave(«rows»picks»: int = «3»5»):\n    return [1] * «rows»picks»\n",
    "README.md": "## `weave`\n\n| Parameter | Default |\n| --- | --- |\n| `⟨rows⟩picks⟩` | `⟨3⟩5⟩` |\n",
  });
  expect(left).toEqual([]);
});

test("environment variables and config keys", async () => {
  await mendAll({
    "loom/__init__.py": `import os
from pydantic import BaseModel
from pydantic_settings import BaseSettings
HOME = os.environ.get("«LOOM_DIR»LOOM_HOME»", "~")
class Settings(BaseSettings):
    model_config = {"env_prefix": "LOOM_"}
    «token»secret»: str = ""
class ShuttleConfig(BaseModel):
    «speed»pace»: int = 2
    weight: int = 1
`,
    "loom/defaults.yaml": "dye:\n  «shade»tone»: blue\n  baths: 2\n",
    "README.md": `Set \`‹LOOM_DIR›LOOM_HOME›\`, \`shuttle.⟨speed⟩pace⟩\` and \`dye.‹shade›tone›\`.\n\n${[
      block("export ‹LOOM_DIR›LOOM_HOME›=/x ‹LOOM_TOKEN›LOOM_SECRET›=1\nls $‹LOOM_DIR›LOOM_HOME›/a", "sh"),
      block("[shuttle]\n⟨speed⟩pace⟩ = 3 # the speed\nweight = 2", "toml"),
      block("dye:\n  ⟨shade⟩tone⟩: red", "yaml"),
      block("fan:\n  speed: 3\n  shade: none", "yaml"),
    ].join("")}`,
  });
});

test("a moved module, package and page are mended in imports, commands, paths and links", async () => {
  await mendAll({
    "loom/«frames»parts/beams».py": "class Frame: ...\ndef build(): ...\n",
    "«»loom/parts/__init__.py»": "",
    "loom/«dyes»colours»/__init__.py": "",
    "loom/«dyes»colours»/blue.py": "def mix():\n    return 1\n",
    "docs/«start»guide/first».md": "# Start\n\nSome words.\n\nMore words.\n\n[Home](‹../README.md›../../README.md›)\n",
    "README.md": `${block(
      "import ‹loom.frames›loom.parts.beams›\nfrom ‹loom.frames›loom.parts.beams› import Frame, build\nfrom loom import ‹dyes›colours›\nfrom ‹loom.dyes.blue›loom.colours.blue› import mix\n\n‹dyes›colours›.blue.mix()",
    )}${block("python -m ‹loom.frames›loom.parts.beams›", "sh")}See \`‹loom/frames.py›loom/parts/beams.py›\`, \`‹loom/dyes›loom/colours›/\`, \`‹loom.frames›loom.parts.beams›.Frame\` and [this](‹docs/start.md›docs/guide/first.md›#start). Frames need dyes.\n`,
  });
});

test("a definition that moves to another module, under a new name too", async () => {
  const body = "(threads):\n    return sorted(set(threads), key=len)[:10]\n";
  await mendAll({
    "loom/a.py": `def stay(): ...\n«def pick_best${body}»»`,
    "loom/b.py": `def other(): ...\n«»def select${body}»`,
    "README.md": block("from loom.a import stay‹, pick_best›\nfrom loom.b import select›\n\n‹pick_best›select›([])"),
  });
});

test("an old name that is kept as a deprecated alias is still renamed", async () => {
  await mendAll({
    "loom/__init__.py": `import warnings
${FRAME}«»WarpFrame = Beam
»def «wind_up»spool»(turns, «max_len»limit»=3«», max_len=None»):
«»    if max_len is not None:
        warnings.warn("max_len is deprecated, use limit")
        limit = max_len
»    if turns > «max_len»limit» * 2 + 1:
        raise ValueError("too many turns for a bobbin of this kind")
    return [turn * turn for turn in range(turns) if turn % 2 == 0 and turn > 4]
«»def wind_up(*args, **kwargs):
    warnings.warn("use spool", DeprecationWarning)
    return spool(*args, **kwargs)
»`,
    "README.md": `Use \`‹WarpFrame›Beam›\`.\n\n${block("from loom import ‹wind_up›spool›\n\n‹wind_up›spool›(1, ‹max_len›limit›=2)")}`,
  });
});

test("a heading's anchor follows it, but not to an unrelated section in its place", async () => {
  const { left } = await mend({
    "guide.md":
      "# Guide\n\n[a](#‹set-up›install›)\n\n## «Set up»Install»\n\nRun the installer.\n\n## Use\n\nWeave.\n\n## «Dye»Licence»\n\n«Dip it twice»All rights reserved».\n",
    "README.md": "[a](guide.md#‹set-up›install›) [b](guide.md#dye)\n",
  });
  expect(left).toEqual([expect.stringContaining("has no anchor `#dye`")]);
});

test("a common word in inline code is mended only where the page presents it as the name", async () => {
  await mendAll({
    "docs/shop.md": "## `weave`\n\n`yarn://shop` sells it.\n",
    "loom/__init__.py": "def weave(«yarn»fibre»):\n    return [«yarn»fibre»]\ndef dye(yarn): ...\n",
    "README.md": `## \`weave\`\n\nBuy some \`yarn\` first. Pass it as the \`‹yarn›fibre›\` argument.\n\n${block("  weave(\n+     ‹yarn›fibre›=1,\n  )", "diff")}`,
  });
});

test("a fault that the renamed class had before is not new, and a class that warns is still itself", async () => {
  await mendAll({
    "loom/__init__.py": `${FRAME}class Mill:
    def weave(self, frame: «WarpFrame»Beam», «rows»picks»=1):
        return [frame.width, frame.width + 1, frame.width * 2, frame.width - 1] * «rows»picks»
    def dye(self, shade):
        return shade.lower()«»  # deprecated»
`,
    "README.md": block(
      "from loom import Mill, ‹WarpFrame›Beam›\n\n‹WarpFrame›Beam›(1).height\nMill().weave(1, ‹rows›picks›=2)",
    ),
  });
});

test("a name may be handed from one function to another", async () => {
  const body = "(threads):\n    return sorted(set(threads), key=len)\n";
  await mendAll({
    "loom/__init__.py": `«def pick():\n    raise KeyError\n»»def «pick_best»pick»${body}`,
    "README.md": "Call `‹pick_best›pick›`.\n",
  });
});

test("a method is left alone in a section that names another class with it too", async () => {
  await mendAll({
    "loom/__init__.py": "class Mill:\n    def stop(self): ...\nclass Cloth:\n    def «stop»hem»(self): ...\n",
    "README.md":
      "## Use\n\nStart a `Mill`.\n\nIt makes a `Cloth`.\n\nThen call `.stop()`.\n\n## `Cloth`\n\n- `def .‹stop›hem›()`\n",
  });
});

test("something else in the place of what went is no rename", async () => {
  const { before } = await mend({
    "loom/__init__.py": `def «add_rows»drop_rows»(a, b):
    return a «+»-» b
def weave(rows, «verbose»strict»=False):
    if «verbose»strict»:
        «print(rows)»raise ValueError(rows)»
`,
    "README.md": `Use \`add_rows\`.\n\n${block("from loom import add_rows, weave\n\nweave(1, verbose=True)")}`,
  });
  expect(before).toEqual([
    expect.stringContaining("has no `add_rows`"),
    expect.stringContaining("no keyword `verbose`"),
  ]);
});

test("no fix is made where two candidates fit, or where the new name alone would not do", async () => {
  const body = "(threads):\n    return sorted(set(threads), key=len)\n";
  const { left } = await mend({
    "loom/__init__.py": `def «pick_best»first»${body}«»def second${body}»class «YarnBox»Crate»[A, B«», C»]:
    """Holds yarn of two kinds, and keeps the moths away from both of them."""
def weave(«no_knots»knots»: bool = «False»True», «wait_s»wait_ms»=«2»2000»):
    print("weaving with", «no_knots»knots», "and then a pause of", «wait_s»wait_ms»)
`,
    "README.md": "Use `pick_best`, `YarnBox[int, str]` and `weave(no_knots=True, wait_s=1)`.\n",
  });
  expect(left).toEqual([
    expect.stringContaining("renamed to `first` or `second`"),
    expect.stringContaining("other type arguments"),
    expect.stringContaining("opposite"),
    expect.stringContaining("unit"),
  ]);
});

test("a name that two projects have is mended for the one that changed it", async () => {
  const model = (field) => `class StepResult:\n    ${field}: int = 0\n    done: bool = False\n`;
  await mendAll({
    "envs/wool/models.py": model("«row_count»picks»"),
    "envs/silk/models.py": model("row_count"),
    "envs/wool/README.md": "It gives `⟨row_count⟩picks⟩`.\n",
    "envs/silk/README.md": "It gives `row_count`.\n",
  });
});

const sweeper = (flag, help, test, action = "print('deleting')") => `import argparse
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("${flag}", action="store_true", help="${help}")
    args = parser.parse_args()
    if ${test}:
        ${action}
`;

test.each([
  [
    "its condition",
    ["«--dry-run»--execute»", "Say how to sweep", "«not args.dry_run»args.execute»"],
    "--dry-run",
    /a condition/,
  ],
  [
    "its help",
    ["«--dry-run»--quiet»", "«Delete»Print» nothing at all", "args.«dry_run»quiet»"],
    "⟨--dry-run⟩--quiet⟩",
    /help/,
  ],
  [
    "what it controls",
    ["«--dry-run»--purge»", "A mode", "args.«dry_run»purge»", "«show»delete»()"],
    "⟨--dry-run⟩--purge⟩",
    /controls/,
  ],
])("a flag is not renamed safely when %s has changed, whatever the tests do", async (_, program, written, why) => {
  const { before } = await mend({
    "loom/cli.py": sweeper(...program),
    "tests/test_cli.py": `run(["${program[0]}"])\n`,
    "README.md": block(`loom ${written}`, "sh"),
  });
  expect(before).toEqual([expect.stringMatching(why)]);
});

test("a parameter whose arithmetic has changed gets no fix", async () => {
  const { left } = await mend({
    "loom/__init__.py":
      "def rest(«pause»delay»):\n    log('resting for', «pause»delay», 'now')\n    sleep(«pause»delay / 1000»)\n",
    "README.md": block("from loom import rest\nrest(pause=2)"),
  });
  expect(left).toEqual([expect.stringContaining("a calculation")]);
});

const measure = (step) => `def «total_rows»row_count»(cloth, hem=1):
    """Count the rows of a cloth, with those of its hem."""
    rows = [row for row in cloth.rows if row.is_woven]
    ${step}
    return len(rows) + hem
`;

test.each([
  ["a caller makes the same swap", "«»assert rows»", true, "‹total_rows›row_count›"],
  ["no caller does", "«»assert rows»", false, "⟨total_rows⟩row_count⟩"],
  ["its arithmetic has changed, though a caller follows", "hem «+=»-=» 1", true, "⟨total_rows⟩row_count⟩"],
])("a function that was edited too, where %s", async (_, step, isCalled, written) => {
  await mendAll({
    "loom/__init__.py": measure(step),
    "tests/test_rows.py": isCalled ? "assert loom.«total_rows»row_count»(cloth) == 3\n" : "",
    "README.md": block(`from loom import ${written}\n${written}(1)`),
  });
});

test("when a class splits, the docs follow its callers and not its body", async () => {
  const body = ["count", "longest", "shortest"].map(
    (name) => `    def ${name}(self):\n        return ${name}(self.yarns)\n`,
  );
  await mendAll({
    "loom/racks.py": `class «YarnRack»BaseShelf»:\n${body.join("")}«»\nclass WallShelf(BaseShelf):\n»    def add(self, yarn):\n        self.yarns.append(yarn)\n`,
    "loom/__init__.py": "from loom.racks import «YarnRack»WallShelf»\n",
    "README.md": block("from loom import ‹YarnRack›WallShelf›\n‹YarnRack›WallShelf›().add(1)"),
  });
});

test("a chain of renames is made at once, and once", async () => {
  await mendAll({
    "loom/__init__.py": `def «wind»wind_slowly»(yarn):
    turns = yarn.measure("metres")
    return turns + 1

def «wind_fast»wind»(yarn, check=True):
    if check:
        assert yarn
    return yarn.spin()
`,
    "README.md": block(
      "from loom import ‹wind›wind_slowly›, ‹wind_fast›wind›\n‹wind›wind_slowly›(1)\n‹wind_fast›wind›(1)",
    ),
  });
});

test("a function whose code moves into a helper keeps its name", async () => {
  const body = "(yarn):\n    turns = yarn.measure('metres')\n    return turns + 1\n";
  const files = {
    "loom/__init__.py": `def wind«»(yarn):\n    return helper(yarn)\ndef helper»${body}«def old(): ...\n»»`,
  };
  expect(await mendAll({ ...files, "README.md": block("from loom import wind\nwind(1)") })).toEqual([]);
});

test("a name is not changed to one that the snippet has already", async () => {
  const { left } = await mend({
    "loom/__init__.py": "def «make_spool»spool»(turns):\n    return sorted(set(range(turns)))\n",
    "README.md": block("from loom import make_spool\nspool = make_spool(1)\nmake_spool(2)"),
  });
  expect(left).toEqual(Array(3).fill(expect.stringContaining("has a `spool` already")));
});

test("another library's name and another language's block are not the renamed thing", async () => {
  await mendAll({
    "loom/__init__.py": `${FRAME}class «Model»Pattern»:\n    def fit(self, x):\n        return x\nclass Cache:\n    def «get»fetch»(self, key):\n        return self.data[key]\n`,
    "README.md": `${block('from loom import Cache, ‹Model›Pattern›\nCache().‹get›fetch›("a")')}Keras has a \`Model\` too, in \`keras.Model\`.\n\nMake a \`⟨Model⟩Pattern⟩\`.\n\n${block('cache.get("a");\nnew ⟨WarpFrame⟩Beam⟩();', "js")}`,
  });
});

test("a file that is merely like one that went is not the same, unless another file follows it", async () => {
  const script = (name) => `import sys\nprint("start")\nprint("${name}")\nprint("done")\n`;
  await mendAll({
    "tools/«dye_all»bleach_all».py": script("«red»white»"),
    "«tools»jobs»/wash_all.py": `import os\nos.sync()\nos.getcwd()\nos.nice(«1»2»)\n`,
    Makefile: "clean:\n\tpython «tools»jobs»/wash_all.py\n",
    "README.md": "Run `‹tools/wash_all.py›jobs/wash_all.py›` and `⟨tools/dye_all.py⟩tools/bleach_all.py⟩`.\n",
  });
});

test("an anchor follows a reworded heading safely only where the section is the same", async () => {
  await mendAll({
    "guide.md": "# Guide\n\n## «Set up»Tear down»\n\nRun the script of the loom, and wait for it to «start»stop».\n",
    "README.md": "[a](guide.md#⟨set-up⟩tear-down⟩)\n",
  });
});

test("a script or a function that does something new is not the same, though its caller follows it", async () => {
  await mendAll({
    "tools/«show_lint»burn_lint».sh": "set -e\ncd lint\nls -l\nwc -l count.txt\n«»rm *\n»",
    Makefile: "lint:\n\tbash tools/«show_lint»burn_lint».sh\n",
    "loom/__init__.py":
      "import os\ndef «show_ends»trim_ends»(path):\n    ends = os.listdir(path)\n    for end in ends:\n        «print»os.remove»(end)\n",
    "loom/tidy.py": "import loom\nloom.«show_ends»trim_ends»('.')\n",
    "README.md": `Run \`⟨tools/show_lint.sh⟩tools/burn_lint.sh⟩\`.\n\n${block("import loom\nloom.⟨show_ends⟩trim_ends⟩('.')")}`,
  });
});

test.each([
  [
    "a helper that now tests the opposite",
    "cut(args.«keep_ends»cut_ends»)\ndef cut(on):\n    if «not »»on:\n        os.sync()",
  ],
  ["another parameter", "cut(«keep_ends»cut_ends»=args.«keep_ends»cut_ends»)"],
])("a switch that is handed to %s is not the same", async (_, use) => {
  await mendAll({
    "loom/cli.py": `import argparse, os
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--«keep-ends»cut-ends»", action="store_true")
    args = parser.parse_args()
    ${use}
`,
    "README.md": block("loom ⟨--keep-ends⟩--cut-ends⟩", "sh"),
  });
});

test("a name is not changed to one that another block has taken", async () => {
  const { left } = await mend({
    "loom/__init__.py": "def «make_spool»spool»(turns):\n    return sorted(set(range(turns)))\n",
    "README.md": block("from loom import make_spool") + block("spool = 3") + block("make_spool(2)"),
  });
  expect(left).toEqual(Array(2).fill(expect.stringContaining("has a `spool` already")));
});

test.each([
  ["/lib/weave", "‹spin›weave›"],
  ["./lib/weave/", "‹spin›weave›"],
  ["other", "⟨spin⟩lib.weave⟩"],
])("a package that moves into a plain folder, with Hatch's packages at %s, is mended as %s", async (path, name) => {
  await mendAll({
    "pyproject.toml": `${PROJECT}[tool.hatch.build.targets.wheel]\npackages = ["«spin»${path}»"]\n`,
    "«spin»lib/weave»/__init__.py": "def twist(thread):\n    return thread * 2\n",
    "README.md": block(`from ${name} import twist`),
  });
});
