// Suppression comments, `ignore`, front matter, Hub ids and peers. A Quarto page goes through `check`, which alone
// reads the comments for faults, takes a config file and asks the Hub.
import { block, CONFIG, many, manyFiles, page, runsIn } from "./files.mjs";

/** @typedef {import("./files.mjs").Files} Files */

/** @type {(text: string) => Files} */
const checked = (text) => page(`# Page\n\n${text}`, "qmd");
/** @type {(count: number, make: (index: number) => string) => Files} */
const ignoring = (count, make) => ({
  [CONFIG]: JSON.stringify({ "api-drift": { ignore: Array.from({ length: count }, (_, at) => make(at)) } }),
  ...checked(
    block(
      "python",
      many(100, (at) => `from arena import Gone${at}\n`),
    ),
  ),
});
/** @type {(keys: string) => string} */
const matter = (keys) => `---\n${keys}---\n\n# Page\n`;
const PEERS = ["TRL", "Unsloth", "SkyRL", "verl"];
/** @type {(text: string, more?: Files) => Files} */
const general = (text, more = {}) => ({
  ...more,
  ...page(`<!-- markdownlint-configure-file {"neutral-wording": {"generalPages": ["**"]}} -->\n# Page\n\n${text}`),
});
const integrations = manyFiles(4, (at) => [`docs/integrations/${PEERS[at]}.md`, `# Training with ${PEERS[at]}\n`]);

/** @type {import("./files.mjs").Inputs} */
export const policyInputs = {
  "comments, many that hide nothing": (n) =>
    checked(many(750 * n, () => "<!-- markdownlint-disable-next-line repo-paths local-links env-vars -->\nA.\n\n")),
  "comments, many that hide a finding": (n) =>
    checked(many(500 * n, (at) => `<!-- markdownlint-disable-next-line local-links -->\n[a](gone${at}.md)\n\n`)),
  "comments, many pairs": (n) =>
    checked(
      many(
        400 * n,
        (at) =>
          `<!-- markdownlint-disable api-drift local-links -->\n[a](gone${at}.md)\n<!-- markdownlint-enable -->\n\n`,
      ),
    ),
  "comments, many above fences": (n) =>
    checked(
      many(
        300 * n,
        (at) => `<!-- markdownlint-disable-next-line python -->\n\`\`\`py\nfrom arena import Gone${at}\n\`\`\`\n\n`,
      ),
    ),
  "comments, many with mistyped names": (n) =>
    checked(
      many(500 * n, (at) => `<!-- markdownlint-disable-line ${many(20, (name) => `repo-pth${at}-${name} `)}-->\n\n`),
    ),
  "comments, one with many names": (n) =>
    checked(`<!-- markdownlint-disable ${many(5000 * n, (at) => `repo-paths repo-pth${at} `)}-->\n`),

  "ignore, many names": (n) => ignoring(5000 * n, (at) => `Other${at}`),
  "ignore, many globs": (n) => ignoring(2500 * n, (at) => `Other*${at}`),

  "front matter, many mistyped keys": (n) =>
    page(matter(`sdk: docker\n${many(600 * n, (at) => `titel${at}: a #b\n`)}`)),
  "front matter, many tags": (n) => page(matter(`library_name: a\ntags:\n${many(1500 * n, () => "- 3.10\n")}`)),
  "front matter past the limit": () => page(matter(many(100_000, (at) => `k${at}: 1\n`))),
  "front matter, many siblings": (n) => ({
    ...manyFiles(750 * n, (at) => [`envs/hostile/p${at}.md`, matter(`title: a\nauthor: b\nk${at}: c\n`)]),
    "envs/hostile/README-a.md": matter("title: a\n"),
  }),
  "front matter, siblings with many keys": (n) => ({
    ...manyFiles(20, (at) => [`envs/hostile/p${at}.md`, matter(many(1000 * n, (key) => `k${key}: c\n`))]),
    "envs/hostile/README-a.md": matter("title: a\n"),
  }),

  "Hub, many links": (n) => checked(many(400 * n, (at) => `[a](https://huggingface.co/acme/m${at})\n\n`)),
  "Hub, many calls": (n) =>
    checked(
      block(
        "python",
        many(300 * n, (at) => `A.from_pretrained("acme/m${at}")\na.push_to_hub("acme/p${at}")\n`),
      ),
    ),
  ...runsIn("Hub, a long id", ["a", "a/", "a-", "."], (run) =>
    checked(
      `[a](https://huggingface.co/${run}/b) [a](https://${run}.hf.space)\n\n${block("py", `load_dataset("${run}/b")`)}`,
    ),
  ),

  "peers, many steps": (n) =>
    general(`## Training\n\n${many(450 * n, () => "1. Train the model with TRL.\n")}`, integrations),
  "peers, many sections": (n) =>
    general(
      many(450 * n, (at) => `## Training ${at}\n\n1. Train with TRL.\n\n`),
      integrations,
    ),
  "peers, many tables": (n) =>
    general(
      many(200 * n, () => "## Training\n\n| Framework | Use |\n| - | - |\n| TRL | training |\n\n"),
      integrations,
    ),
  "peers, a tall table": (n) =>
    general(
      `| Framework | Use |\n| - | - |\n${many(450 * n, (at) => `| ${PEERS[at % 4]} | training |\n`)}`,
      integrations,
    ),
  "peers, many integration pages": (n) =>
    general(
      many(100 * n, (at) => `## Logging\n\nWe recommend Tool${at}x.\n\n`),
      manyFiles(400 * n, (at) => [`docs/integrations/kind${at % 40}/tool${at}x.md`, `# Tool${at}x\n`]),
    ),
};
