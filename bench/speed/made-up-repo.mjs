import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * Writes a repo of a given size, in which every page makes the rules that look at the whole repo do so.
 * @param {string} root
 * @param {{ pages: number, modules: number, dependencies: number }} size
 */
export function writeRepo(root, { pages, modules, dependencies }) {
  /** @type {(path: string, text: string) => void} */
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write("pyproject.toml", '[project]\nname = "kiln"\n');
  write("kiln/__init__.py", "");
  for (let index = 0; index < modules; index++) {
    const methods = Array.from(
      { length: 60 },
      (_, at) => `    def step_${at}(self, hours=${at}):\n        self.heat = hours * 2\n`,
    );
    write(
      `kiln/part_${index % 20}/oven_${index}.py`,
      `import os\nos.getenv("KILN_HEAT_${index}")\nclass Oven:\n${methods.join("\n")}`,
    );
  }
  for (let index = 0; index < pages; index++)
    write(`docs/part_${index % 20}/page_${index}.md`, pageText(index, pages, index % modules));
  for (let index = 0; index < dependencies; index++) {
    write(`node_modules/package_${index}/README.md`, "# A dependency\n");
    write(`.venv/lib/python3.12/site-packages/library_${index}/__init__.py`, "");
  }
  write(".venv/pyvenv.cfg", "");
}

/** @type {(index: number, pages: number, module: number) => string} */
function pageText(index, pages, module) {
  const next = (index + 1) % pages;
  /** @param {number} seed */
  const paragraph = (seed) => Array.from({ length: 80 }, (_, at) => `word${(seed * 31 + at * at) % 9973}`).join(" ");
  return `# Page ${index}

${paragraph(index)}

${paragraph(pages + (index >> 1))}

See [the next page](../part_${next % 20}/page_${next}.md#page-${next}) and \`kiln/oven_${module}.py\`.

\`\`\`python
from kiln.part_${module % 20}.oven_${module} import Oven, Gone
Oven().step_1(hours=2), Oven().missing
\`\`\`

\`\`\`sh
export KILN_HEAT_${module}=1 KILN_UNREAD=1
\`\`\`
`;
}
