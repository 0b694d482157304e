import { type Code, joinLines } from "../code-block.ts";

/** `{python}` is run when the page is built. `{.python}` is only shown. */
const EXECUTABLE = /^\{[a-z]/i;
const OPTION_LINE = /^\s*# ?\|/;
/** In YAML, or in knitr's header: `{python, eval=FALSE}`. */
const SWITCH = /\b(eval|error) ?[:=] *(true|false)\b/g;

/** A block of a Quarto page, with the attributes that a notebook's cell has. A cell's `#|` options are not code. */
export function asQuarto(block: Code, frontMatterLines: readonly string[]): Code {
  const attributes = new Map(block.attributes);
  const filename = attributes.get("filename");
  if (filename) attributes.set("title", filename);
  if (!EXECUTABLE.test(block.info)) return { ...block, attributes };

  const options = block.lines.filter(({ text }) => OPTION_LINE.test(text)).map(({ text }) => text);
  const said = [...frontMatterLines, block.info, ...options].join("\n").toLowerCase().matchAll(SWITCH);
  const switches = new Map(Array.from(said, ([, name, value]) => [name, value]));
  if (switches.get("eval") !== "false") attributes.set("cell", "");
  if (switches.get("error") === "true") attributes.set("fails", "");
  const lines = block.lines.filter(({ text }) => !OPTION_LINE.test(text));
  return { ...block, attributes, lines, content: joinLines(lines) };
}
