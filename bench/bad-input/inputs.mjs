// Each input is a few files that are laid over the drifted example. It is made at scale 4, and if that takes any time
// also at scale 1, to see how the time grows. One that takes no scale has one size.
import { claimInputs } from "./claims.mjs";
import { block, laughs, many, page, python, runsIn } from "./files.mjs";
import { formatInputs } from "./formats.mjs";
import { optionInputs } from "./options.mjs";
import { parserInputs } from "./parsers.mjs";
import { policyInputs } from "./policy.mjs";
import { readerInputs } from "./readers.mjs";
import { siteInputs } from "./sites.mjs";

/** Runs of these make a careless pattern backtrack. */
const RUNS = [
  " ",
  "\t",
  "a",
  "A_",
  "a.",
  "a/",
  "../",
  "a-",
  "-",
  "#",
  "<a",
  "(",
  "{",
  "$(",
  '"',
  "\\",
  ":",
  "a=",
  "a, ",
  "│ ",
  "TRL is ",
  "the ",
  "https://",
  "🙂",
];

/** @type {Record<string, (run: string) => string>} */
const SETTINGS = {
  prose: (run) => `# Page\n\nUse x${run}!\n`,
  heading: (run) => `# x${run}!\n`,
  "inline code": (run) => `# Page\n\nSee \`x${run}!\`.\n`,
  link: (run) => `# Page\n\n[a](x${run.replace(/[\s(<]/g, "%")})\n`,
  comment: (run) => `# Page\n\n<!-- snippet: file x${run}! -->\n${block("text", "a")}`,
  "front matter": (run) => `---\ntitle: x${run}!\nsdk: docker\n---\n# Page\n`,
  Python: (run) => block("python", `${run}!\n# ${run}!\nx = 1 # ${run}!`),
  transcript: (run) => block("pycon", `>>> ${run}!\n${run}!`),
  shell: (run) => block("bash", `${run}!\npip install x${run}!\npython x${run}!`),
  "plain block": (run) => block("", `envs/\n├── x${run}!\n${run}!`),
};

/** @type {import("./files.mjs").Inputs} */
export const inputs = {
  ...Object.assign({}, ...Object.entries(SETTINGS).map(([name, make]) => runsIn(name, RUNS, (run) => page(make(run))))),
  ...formatInputs,
  ...readerInputs,
  ...siteInputs,
  ...claimInputs,
  ...parserInputs,
  ...optionInputs,
  ...policyInputs,
  "page past the limit": () => page(block("text", "x".repeat(2_100_000))),
  "block past the limit": () => page(block("python", "x = 1\n".repeat(40_000))),
  "YAML aliases": () =>
    page(`---\n${laughs}---\n\nThe \`openenv.yaml\`:\n\n${block("yaml", `# openenv.yaml\n${laughs}`)}`),
  "YAML nesting": () => page(`---\na: ${"[".repeat(20_000)}${"]".repeat(20_000)}\n---\n`),
  "YAML keys": () => page(`---\n${many(4000, (at) => `k${at}: 1\n`)}---\n`),
  "TOML nesting": () => ({ "pyproject.toml": `a = ${"[".repeat(50_000)}`, ...page(block("sh", "pip install .[x]")) }),
  "nested quotes": () => page(`${"> ".repeat(490)}a\n`),
  "nested quotes past the limit": () => page(`${"> ".repeat(8000)}a\n`),
  "nested lists past the limit": () => page(`${"1. ".repeat(4000)}a\n`),
  "nested emphasis past the limit": () => page(`${"**".repeat(1500)}a${"**".repeat(1500)}\n`),
  "many blocks": () => page(many(1500, (at) => block("python", `x${at} = y = ${at}\nif x${at}: z = 1`))),
  "many headings and links": () => page(many(2000, (at) => `## Part ${at}\n\n[a](#prat-${at}) [b](gone_${at}.md)\n\n`)),
  "many commands": () =>
    page(
      block(
        "sh",
        many(4000, (at) => `cd a${at} && python scripts/gone_${at}.py\n`),
      ),
    ),
  "a tall tree": () => page(block("", `envs/\n${many(4000, (at) => `├── gone_${at}.py\n`)}`)),
  "a wide table": () => page(`|${"a|".repeat(1000)}\n|${"-|".repeat(1000)}\n|${"`arena.x_y`|".repeat(1000)}\n`),
  "source past the limit": () => python("#".repeat(4_100_000), "import hostile\nhostile.A"),
  "source nesting": () => python(`A = ${"[".repeat(100_000)}`, "import hostile\nhostile.A"),
  "source blocks": () =>
    python(
      many(1500, (at) => `${" ".repeat(at)}if a:\n`),
      "import hostile\nhostile.A",
    ),
  "many names": () =>
    python(
      many(50_000, (at) => `name_${at} = ${at}\n`),
      `import hostile\n${many(200, (at) => `hostile.nmae_${at}\n`)}`,
    ),
  "one name bound often": () => python("if a: x = 1\n".repeat(50_000), "x.y"),
  "a long line of bases": () =>
    python(`class C0: ...\n${many(5000, (at) => `class C${at + 1}(C${at}): ...\n`)}`, "C5000().x"),
  "diamonds of bases": () =>
    python(
      `class A0: ...\nclass B0: ...\n${many(45, (at) => `class A${at + 1}(A${at}, B${at}): ...\nclass B${at + 1}(A${at}, B${at}): ...\n`)}`,
      "A45().x",
    ),
  "doubling calls": () =>
    python(
      `${many(60, (at) => `def f${at}():\n    return (f${at + 1}(), f${at + 1}())\n`)}class f60: ...\n`,
      "f0()[0].x",
    ),
  "doubling aliases": () =>
    python(`class T0: ...\n${many(60, (at) => `T${at + 1} = tuple[T${at}, T${at}]\n`)}def f() -> T60: ...\n`, "f().x"),
  "doubling tuples": () =>
    python("class A: ...\n", `t = A()\n${"t = (t, t)\n".repeat(60)}u = t\nif a: u = (t, t)\nu.x`),
  "doubling constants": () =>
    python(`A0 = ["a"]\n${many(45, (at) => `A${at + 1} = [A${at}, *A${at}] + A${at}\n`)}__all__ = A45\n`, "a.b"),
  "star imports all round": () => ({
    ...Object.fromEntries(
      Array.from({ length: 40 }, (_, own) => [`src/hostile/m${own}.py`, many(40, (at) => `from .m${at} import *\n`)]),
    ),
    ...python("from .m0 import *\n", "from hostile import Gone"),
  }),
  "a binary source": () =>
    python(
      many(100_000, (at) => String.fromCharCode((at * 7919) % 256)),
      "import hostile\nhostile.A",
    ),
};
