import type { Parse } from "./parse.ts";
import { signsIn } from "./signs.ts";
import { isAny, isStance } from "./words.ts";

/** What the model weighs. Changing any of it, the signs or the lexicon calls for `npm run wording -- train`. */
export function featuresOf(parse: Parse): string[] {
  const { words } = parse;
  const classes = words.filter((word) => !isAny(word, "STRESS", "AUX")).map(({ tag }) => tag);
  const shape = ["START", ...classes.filter((tag, index) => tag !== classes[index - 1]), "END"];
  const peer = shape.indexOf("PEER");
  const features = [
    "any sentence",
    ...signsIn(parse).map((sign) => `sign: ${sign}`),
    ...classes.map((tag) => `class: ${tag}`),
    ...[2, 3].flatMap((length) =>
      Array.from(
        { length },
        (_, back) => `run: ${shape.slice(Math.max(0, peer - back), peer - back + length).join(" ")}`,
      ),
    ),
    ...words.filter(isStance).map(({ text }) => `word: ${text}`),
  ];
  return [...new Set(features)];
}
