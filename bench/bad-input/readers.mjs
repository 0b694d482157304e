// Data blocks, task files, config trees, routers, and the words that intent reads. Each page names something that the
// repo lacks, since most readers run only then.
import { block, laughs, many, manyFiles, page, runsIn } from "./files.mjs";

const HERE = "envs/hostile";
/** @typedef {import("./files.mjs").Files} Files */

/** @type {(command: string, name: string) => (text: string) => Files} */
const tasks = (command, name) => (text) => ({
  [`${HERE}/${name}`]: text,
  ...page(block("sh", `cd ${HERE}\n${command} gone`)),
});
const make = tasks("make", "Makefile");
const just = tasks("just", "justfile");
const tox = tasks("tox -e", "tox.ini");
const compose = tasks("docker compose up", "compose.yaml");

/** @type {(root: string, more?: Files, overrides?: string) => Files} */
const hydra = (root, more = {}, overrides = "gone.key=1") => ({
  [`${HERE}/train.py`]:
    'import hydra\n@hydra.main(config_path="conf", config_name="config")\ndef main(cfg): ...\nif __name__ == "__main__": main()\n',
  [`${HERE}/conf/config.yaml`]: root,
  ...more,
  ...page(block("sh", `python ${HERE}/train.py ${overrides}`)),
});

/** @type {(source: string, requests?: string) => Files} */
const app = (source, requests = "curl localhost:8000/gone") => ({
  "src/hostile/__init__.py": `from fastapi import APIRouter, FastAPI\napp = FastAPI()\n@app.get("/trips")\ndef trips(): ...\n${source}`,
  ...page(block("sh", `uvicorn hostile:app\n${requests}`)),
});

/** @type {(text: string, more?: string) => Files} */
const configured = (text, more = "") => ({
  "src/hostile/__init__.py": `from pydantic import BaseModel\n${more}class KilnConfig(BaseModel, extra="forbid"):\n    peak_heat: int = 1\n    max_batches: int = 2\n    cool_down: int = 3\n    inner: "KilnConfig | None" = None\n`,
  ...page(text),
});
const KEYS = "peak_heat: 1\nmax_batches: 2\ncool_down: 3\n";

const DATA_RUNS = [
  " ",
  "\n",
  "[",
  '{"a":',
  '"',
  "'",
  "\\",
  "a: ",
  "- ",
  "a: 1\n",
  "a = 1\n",
  "[a]\n",
  "a.",
  "{}\n",
  "1,\n",
  "---\n",
  "<a",
  "{{",
  "/*",
  "... ",
];
const CUE_RUNS = [
  " ",
  "not ",
  "no longer ",
  "if you ",
  "create a ",
  "was ",
  "e.g. ",
  "(",
  "a, ",
  "old `a` ",
  "v1.",
  "-",
  "or `a` ",
  "A. ",
];
const VALUE_RUNS = [" ", "1", "1,", "1.", "`a` ", "default ", "Python 3.9 ", "(", '"', "GET /a ", "/{a}"];
const GONE = "`src/arena/gone.py`";

/** @type {import("./files.mjs").Inputs} */
export const readerInputs = {
  ...Object.assign(
    {},
    ...["json", "yaml", "toml"].map((language) =>
      runsIn(`data block, ${language}`, DATA_RUNS, (run) =>
        page(`Add this to your settings:\n\n${block(language, `${run}!`)}`),
      ),
    ),
  ),
  "data block, aliases": () => configured(block("yaml", KEYS + laughs)),
  "data block, many keys": (n) => configured(block("yaml", KEYS + many(2000 * n, (at) => `key_${at}: 1\n`))),
  "data block, nested keys": () => configured(block("yaml", KEYS + many(500, (at) => `${" ".repeat(at)}inner:\n`))),
  "data blocks, many": (n) => configured(many(150 * n, (at) => block("yaml", `${KEYS}peek_${at}: 1`))),
  "config classes that double": () =>
    configured(
      block("yaml", `${KEYS}gone: 1`),
      many(
        40,
        (at) =>
          `class C${at}Config(BaseModel):\n    peak_heat: "C${at + 1}Config"\n    cool_down: "C${at + 1}Config | KilnConfig"\n`,
      ),
    ),

  ...runsIn(
    "Makefile",
    [" ", "a ", "$(", "$(a)", "a \\\n", "%a", ":", "\\#", "define a\n", "ifdef a\n", "A += a\n", "include Makefile\n"],
    (run) => make(`all:\n${run}x: b\n`),
  ),
  "Makefile, variables that double": () =>
    make(`A0 = a\n${many(60, (at) => `A${at + 1} := $(A${at}) $(A${at})\n`)}$(A60):\n`),
  "Makefile, many targets and commands": (n) => ({
    ...make(many(2000 * n, (at) => `target-${at}:\n\ttrue\n`)),
    ...page(block("sh", `cd ${HERE}\n${many(20, (at) => `make tagret-${at}\n`)}`)),
  }),
  ...runsIn(
    "justfile",
    [" ", "a ", "[", "'", '"""', "a=(", "a \\\n", "import 'justfile'\n", "mod a 'justfile'\n"],
    (run) => just(`all:\n${run}x\n`),
  ),
  ...runsIn("tox.ini", [" ", "{a,b}", "{", "a-", "{1-999}", "a,"], (run) => tox(`[tox]\nenvlist = a${run}x\n`)),
  "compose, aliases": () => compose(`${laughs}services: {a: *j}\n`),
  "compose, nesting": () => compose(`services: ${"{a: ".repeat(20_000)}`),
  "compose, many services": (n) => compose(`services:\n${many(2000 * n, (at) => `  s${at}: {image: a}\n`)}`),
  "compose, includes all round": () => ({
    ...manyFiles(30, (own) => [
      `${HERE}/c${own}.yaml`,
      `include: [${many(30, (at) => `c${at}.yaml, `)}]\nservices: {a: {}}\n`,
    ]),
    ...compose("include: [c0.yaml]\nservices: {a: {}}\n"),
  }),

  "Hydra, a list that names itself": () => hydra("defaults: [config, config, _self_]\na: 1\n"),
  "Hydra, lists that double": () =>
    hydra(
      "defaults: [c0]\n",
      manyFiles(40, (at) => [`${HERE}/conf/c${at}.yaml`, `defaults: [c${at + 1}@a, c${at + 1}@b]\nx: 1\n`]),
    ),
  "Hydra, aliases": () => hydra(laughs),
  "Hydra, many keys and overrides": (n) =>
    hydra(
      many(1000 * n, (at) => `key_${at}: 1\n`),
      {},
      many(20, (at) => `kye_${at}=1 `),
    ),
  ...runsIn("Hydra override", ["a.", "a/", "[", "+", "a@"], (run) => hydra("a: {a: 1}\n", {}, `${run}b=1`)),

  "routers that double": () =>
    app(
      `r0 = APIRouter()\n@r0.get("/a")\ndef a(): ...\n${many(40, (at) => `r${at + 1} = APIRouter()\n${many(2, (way) => `r${at + 1}.include_router(r${at}, prefix="/p${way}")\n`)}`)}app.include_router(r40)\n`,
    ),
  "routers, empty ones that double": () =>
    app(
      `r0 = FastAPI()\n${many(40, (at) => `r${at + 1} = FastAPI()\n${many(2, (way) => `r${at + 1}.mount("/p${way}", r${at})\n`)}`)}app.mount("/a", r40)\n`,
    ),
  "routers, one mounted in itself": () =>
    app('app.mount("/a", app)\napp.mount("/b", app)\napp.include_router(app.router)\n'),
  "routers, a long chain": () =>
    app(
      `r0 = APIRouter()\n${many(5000, (at) => `r${at + 1} = APIRouter()\nr${at + 1}.include_router(r${at})\n`)}app.include_router(r5000)\n`,
    ),
  "routers, many routes and requests": (n) =>
    app(
      many(500 * n, (at) => `@app.get("/trips${at}/{id}")\ndef f${at}(): ...\n`),
      many(20, (at) => `curl localhost:8000/tirps${at}/1\n`),
    ),
  ...Object.fromEntries(
    ["/{a:path}", "{a}-"].map((part) => [
      `routers, a path of many ${part}`,
      () =>
        app(
          `@app.get("/${part.repeat(30)}/end")\ndef f(): ...\n`,
          `curl localhost:8000/${(part.endsWith("-") ? "a-" : "/a").repeat(100)}/x`,
        ),
    ]),
  ),

  ...runsIn("intent, sentence", CUE_RUNS, (run) => page(`# Page\n\nSo ${run}see ${GONE} ${run}!\n`)),
  ...runsIn("intent, heading and lead-in", CUE_RUNS, (run) =>
    page(`# So ${run}!\n\nSo ${run}!:\n\n${block("py", "from arena import Gone").slice(8)}`),
  ),
  ...runsIn("intent, comment", CUE_RUNS, (run) => page(block("py", `# ${run}!\nfrom arena import Gone # ${run}!`))),
  "intent, many claims in a sentence": (n) =>
    page(`# Page\n\nSee ${many(250 * n, (at) => `\`src/arena/gone_${at}.py\`, `)}and so on.\n`),
  "intent, many claims in a list": (n) =>
    page(`# Page\n\nSee:\n\n${many(250 * n, (at) => `- \`src/arena/gone_${at}.py\`\n`)}`),
  "intent, many claims in a table": (n) =>
    page(`| File |\n| - |\n${many(250 * n, (at) => `| \`src/arena/gone_${at}.py\` |\n`)}`),
  "intent, many claims in a block": (n) =>
    page(
      block(
        "py",
        many(500 * n, (at) => `# a\nfrom arena import Gone${at}\n`),
      ),
    ),

  ...runsIn("stated value", VALUE_RUNS, (run) =>
    configured(
      `## \`hostile.KilnConfig\`\n\n\`peak_heat\` defaults to ${run}!\n\n| Name | Default |\n| - | - |\n| \`peak_heat\` | ${run}! |\n\n- \`cool_down\` (${run}!\n`,
    ),
  ),
  "stated values, many": (n) =>
    configured(
      `## \`hostile.KilnConfig\`\n\n| Name | Default |\n| - | - |\n${"| `peak_heat` | `7` |\n".repeat(250 * n)}`,
    ),
};
