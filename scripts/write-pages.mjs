import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse, postprocess, preprocess } from "micromark";

/**
 * The page, with each link to a page that is not shipped replaced by its text.
 * @param {string} page
 * @param {string[]} shipped
 */
function withoutLinksOut(page, shipped) {
  const events = postprocess(
    parse()
      .document()
      .write(preprocess()(page, undefined, true)),
  );
  let result = page;
  let [text, target] = ["", ""];
  // From the end, so that earlier offsets hold. A link is then entered after its parts.
  for (const [step, { type, start, end }] of events.reverse()) {
    if (step !== "enter") continue;
    if (type === "labelText") text = page.slice(start.offset, end.offset);
    if (type === "resourceDestinationString") target = page.slice(start.offset, end.offset).replace(/#.*/, "");
    if (type === "link" && target && !URL.canParse(target) && !shipped.includes(target))
      result = result.slice(0, start.offset) + text + result.slice(end.offset);
  }
  return result;
}

/**
 * Puts the manual's page of each rule that a bundle exports into `rules/` beside it, where `information` links lead.
 * @param {string} manual the folder of the rule pages
 * @param {string} dist the folder of the bundle
 */
export async function writePages(manual, dist) {
  /** @type {{ default: import("markdownlint").Rule[] }} */
  const { default: rules } = await import(pathToFileURL(join(dist, "index.js")).href);
  const files = rules.map(({ names }) => `${names[0]}.md`);
  mkdirSync(join(dist, "rules"), { recursive: true });
  for (const file of files)
    writeFileSync(join(dist, "rules", file), withoutLinksOut(readFileSync(join(manual, file), "utf8"), files));
}
