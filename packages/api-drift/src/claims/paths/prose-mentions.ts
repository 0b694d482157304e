import type { Page, Repo } from "@internal/rule-kit";
import { directoryAt } from "../../evidence/shell-commands.ts";
import { type Mention, pathIn, plainWord } from "./mention.ts";

const MAY_BE_PATH = /^[^\s./]*[./]\S*$/;
const SLASH_OR_EXTENSION = /\/|\.(?:[a-z]{1,5}|example|sample|template)$/;

/** The inline code that may name a path. A link's text is left to the rule that checks its target. */
export function* proseMentions(page: Page, repo: Repo): Generator<Mention> {
  for (const [index, source] of page.flow.entries()) {
    if (source.kind === "block") continue;
    const { content, codeSpans, linkTexts } = source;
    const isBeforeBlock = source.kind === "paragraph" && page.flow[index + 1]?.kind === "block";
    let link = 0;
    for (const { start, end } of codeSpans) {
      while ((linkTexts[link]?.end ?? Number.POSITIVE_INFINITY) <= start) link++;
      const value = content.text.slice(start, end);
      if (!MAY_BE_PATH.test(value) || (linkTexts[link]?.start ?? Number.POSITIVE_INFINITY) <= start) continue;
      const word = pathIn(plainWord(value, content.span(start, end)));
      // A block's caption may name a file that the reader is to write.
      const isCaption = isBeforeBlock && content.text.length <= value.length + 2;
      if (word && !isCaption && SLASH_OR_EXTENSION.test(word.value))
        yield { word, source, directory: directoryAt(page, repo, source), role: "prose" };
    }
  }
}
