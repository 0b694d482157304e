// Docs sites: their configs, the files that pages take in, and URLs that lead back into the repo.
import { block, laughs, many, manyFiles, page, runsIn } from "./files.mjs";

/** @typedef {import("./files.mjs").Files} Files */

const SITE = "https://acme.github.io/arena";
const GITHUB = "https://github.com/acme/arena";
const HOME = `[project]\nname = "arena"\n[project.urls]\nRepository = "${GITHUB}"\n[tool.arena]\n`;
const LINKS = `# Page\n\n[a](${SITE}/guide/gone/) [b](/guide/gone) [c](guide/gone.html) [d](gone.md)\n\n--8<-- "gone.py"\n`;

/** The linted page lies in the site. @type {(text: string, config?: string, more?: Files) => Files} */
const mkdocs = (text, config = "nav: [guide/start.md]\n", more = {}) => ({
  "pyproject.toml": HOME,
  "mkdocs.yml": `site_name: a\nsite_url: ${SITE}/\ndocs_dir: envs/hostile\nmarkdown_extensions: [pymdownx.snippets, mdx_include]\nplugins: [search]\n${config}`,
  ...page(text),
  "envs/hostile/guide/start.md": "# Start\n",
  ...more,
});
/** A site of another builder, with its pages in `docs/`. @type {(name: string) => (config: string) => Files} */
const builtBy = (name) => (config) => ({
  "pyproject.toml": HOME,
  "README.md": `[a](${SITE}/guide/start) [b](${SITE}/guide/end)\n`,
  ...manyFiles(2, (at) => [`docs/guide/${at ? "start" : "end"}.md`, "# A\n"]),
  [name]: config,
  [`envs/hostile/${name.replace("docs/", "")}`]: config,
  ...page(LINKS),
});
/** @type {(text: string) => Files} */
const sphinx = (text) => ({ "envs/hostile/conf.py": 'extensions = ["myst_parser"]\n', ...page(text) });
/** @type {(count: number) => Files} */
const guides = (count) => manyFiles(count, (at) => [`envs/hostile/guide/topic-${at}.md`, `# Topic ${at}\n`]);

const CONFIG_RUNS = [" ", "\n", "a", "[", "{", '"', "/*", "//", "a: ", "\\"];
const CONFIGS = {
  "docusaurus.config.js": `export default {\n  url: "https://acme.github.io",\n  baseUrl: "/arena/",\n  path:`,
  "docs/conf.py": `html_baseurl = "${SITE}"\nextensions = ["myst_parser"]\nexclude_patterns =`,
  "docs/docs.json": '{"$schema": "https://mintlify.com/docs.json", "navigation":',
  "docs/_toctree.yml": "- local: guide/start\n  title:",
};

/** @type {import("./files.mjs").Inputs} */
export const siteInputs = {
  ...runsIn("site, own URL", ["a", "a/", "/", "en/", "../", "%", "#", `${SITE}/`], (run) =>
    mkdocs(`# Page\n\n${SITE}/${run}x [a](${SITE}/${run}x) <a href="${SITE}/${run}x">a</a>\n`),
  ),
  // In a bare URL, a run of punctuation takes markdownlint's own parser quadratic time.
  ...runsIn("site, own URL", [".", "?"], (run) =>
    mkdocs(`# Page\n\n[a](${SITE}/${run}x) <a href="${SITE}/${run}x">a</a>\n`),
  ),
  ...runsIn("site, own URLs near their limit", ["a/", "en/", "latest/", ".", "a-"], (run) =>
    mkdocs(many(run.length / 1000, (at) => `[a](${SITE}/${run.slice(0, 1890)}x${at})\n\n`)),
  ),
  "site, many own URLs and pages": (n) =>
    mkdocs(
      many(250 * n, (at) => `[a](${SITE}/guide/topci-${at}/)\n\n`),
      undefined,
      guides(250 * n),
    ),
  "site, many links from the root": (n) =>
    mkdocs(
      many(250 * n, (at) => `[a](/guide/topic-${at}/) [b](old/topic-${at}.html)\n\n`),
      undefined,
      guides(250 * n),
    ),
  "site, many own URLs with fragments": (n) =>
    mkdocs(
      many(
        250 * n,
        (at) => `${SITE}/guide/start/#prat-${at} ${GITHUB}/blob/main/envs/hostile/guide/start.md#a${at}\n\n`,
      ),
      undefined,
      { "envs/hostile/guide/start.md": many(250 * n, (at) => `## Part ${at}\n\n`) },
    ),
  "site, many own URLs in a sentence": (n) => mkdocs(`See ${many(250 * n, (at) => `${SITE}/guide/gone-${at}/, `)}.\n`),
  ...runsIn("site, README", ["a", "/", "a/", "en/", "https://", "github.com/", "github.com/a"], (run) => ({
    ...builtBy("docs/conf.py")('extensions = ["myst_parser"]\n'),
    "pyproject.toml": '[project]\nname = "arena"\n',
    "README.md": `https://arena.dev/${run.repeat(4)}x\n`,
  })),
  ...runsIn("site, manifest", [" ", "\n", "\t\n", "docs", "url = ", "a"], (run) => ({
    ...builtBy("docs/conf.py")('extensions = ["myst_parser"]\n'),
    "pyproject.toml": `${HOME}${run}x\nDocumentation = "${SITE}/${run}x"\n`,
  })),
  ...runsIn("site, mkdocs.yml", CONFIG_RUNS, (run) => mkdocs(LINKS, `nav:\n  - ${run}x\nextra: !relative ${run}x\n`)),
  ...runsIn("site, mkdocs.yml's patterns", ["*", "*a", "**/", "[", "a\n  "], (run) =>
    mkdocs(LINKS, `nav: [guide/start.md]\nnot_in_nav: |\n  ${run}x\n`),
  ),
  "site, mkdocs.yml's aliases": () => mkdocs(LINKS, `${laughs}nav: *j\n`),
  "site, a long nav": (n) =>
    mkdocs(LINKS, `nav:\n${many(500 * n, (at) => `  - Topic: guide/topic-${2 * at}.md\n`)}`, guides(500 * n)),
  ...Object.assign(
    {},
    ...Object.entries(CONFIGS).map(([name, start]) =>
      runsIn(`site, ${name}`, CONFIG_RUNS, (run) => builtBy(name)(`${start} ${run}x\n`)),
    ),
  ),

  ...runsIn("include", [" ", "-", "8<", "a", "a/", ":1", "{!", "{%", '--8<-- "a'], (run) =>
    mkdocs(`# Page\n\n${run}8<\n\n--8<-- "${run}!\n\n{!${run}!\n\n--8<-- "guide/start.md:${run}"\n`),
  ),
  ...runsIn("include in a block", ["> "], (run) => mkdocs(block("text", `${run}8<`))),
  "includes, many that are gone": (n) => mkdocs(many(1000 * n, (at) => `--8<-- "gone-${at}.py"\n<!-- a -->\n\n`)),
  "includes, many sections of one file": (n) =>
    mkdocs(
      many(500 * n, (at) => `--8<-- "parts.py:gone${at}"\n\n`),
      undefined,
      { "parts.py": many(5000 * n, (at) => `# --8<-- [start:part${at}]\n`) },
    ),
  "includes, many directives": (n) => sphinx(many(1000 * n, (at) => `\`\`\`{include} gone-${at}.md\n\`\`\`\n\n`)),
  "includes, a page that takes itself in": () => mkdocs('# A\n\n--8<-- "envs/hostile/README.md"\n\n[a](#gone)\n'),

  ...runsIn("MyST role", ["{doc}`a` ", "{ref}`a <", "{ref}`<a>` ", "[ab](TODO "], (run) =>
    sphinx(`# Page\n\n${run}!\n`),
  ),
  "MyST roles, many that are gone": (n) => sphinx(many(500 * n, (at) => `{doc}\`gone-${at}\` {ref}\`lost-${at}\`\n\n`)),

  ...runsIn("link label", ["[ab][cd] ", "[ab][", "][", "[a]([", "[a]([b](http:", "`[a]([b](http:` "], (run) =>
    page(`# Page\n\n${run}!\n\n[ef]: ${SITE}\n`),
  ),
  "link labels, many and none defined": (n) =>
    page(many(250 * n, (at) => `[text][lable-${at}]\n\n[label-${at}]: ${SITE}\n\n`)),
  "links in links, many in a table": (n) => page(`|a|b|\n|-|-|\n${`|[a]([b](${SITE}))|c|\n`.repeat(250 * n)}`),

  ...runsIn("GitHub URL", ["a", "a/", ".", "github.com/", "mybinder.org/v2/gh/", `${GITHUB}/src/arena `], (run) => ({
    "pyproject.toml": HOME,
    ...page(`${block("text", `${GITHUB}/${run}!\n${GITHUB}/actions/workflows/${run}!`)}`),
  })),
  "GitHub URLs, many workflows that are gone": (n) => ({
    "pyproject.toml": HOME,
    ...manyFiles(100 * n, (at) => [`.github/workflows/test-${at}.yml`, ""]),
    ...page(many(250 * n, (at) => `${GITHUB}/actions/workflows/tset-${at}.yml\n\n`)),
  }),
  "clones, many": (n) => ({
    "pyproject.toml": HOME,
    ...page(
      block(
        "sh",
        many(1000 * n, (at) => `git clone ${GITHUB}.git\ncd other${at}x\n`),
      ),
    ),
  }),
  "tool tables, many": (n) => page(many(1000 * n, () => block("toml", "[tools.arena]\na = 1"))),
};
