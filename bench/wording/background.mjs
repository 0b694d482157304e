// Nearly all real sentences that name a peer are fair. Those of the tuning repos that have no label teach the model
// what ordinary docs look like.
import { groupBy, sentencesIn } from "@internal/rule-kit";
import { stemOf } from "../../packages/neutral-wording/src/stance/words.ts";
import { pathsIn, readFiles } from "./clones.mjs";
import { pointersOf, setsFor, unwrapped } from "./samples.mjs";

const NOT_PROSE =
  /change-?log|history|release|(?:^|[/_.-])(?:zh|cn|ja|ko|fr|es|ru|de|vi|pt|tr|it|hi|locales?|i18n)[/_.-]|tests?\/|fixtures|node_modules/i;
const FENCED = /^[ \t>]*(```|~~~)[\s\S]*?^[ \t>]*\1/gm;
const NEW_BLOCK = /\n[ \t>]*\n|\n(?=[ \t>]*(?:[-*+#]+|\d+\.) )/g;
const NO_SENTENCE = /^(?:[|<{]|---|import |:::|!!!|===)|[\u0400-\u04ff\u3000-\ud7af]/;
/** Too many of these are pushes to be taken as fair without a label. */
const MAY_PUSH = /recommend|prefer|\bbest\b|easiest|suggest/i;
const MOST_PAGES = 700;
const MOST_PER_REPO = 50;
const FEWEST_REPOS = 20;
const LONGEST = 400;

/**
 * The sentences of a page's paragraphs, list items and headings, with their offsets.
 * @param {string} page
 */
export function sentencesOn(page) {
  const text = page.replace(FENCED, (block) => "\n".repeat(block.length));
  const starts = [0, ...[...text.matchAll(NEW_BLOCK)].map(({ index }) => index)];
  return starts.flatMap((from, index) => {
    const block = text.slice(from, starts[index + 1]);
    if (NO_SENTENCE.test(block.trim())) return [];
    return sentencesIn(block).map(({ start, end, text }) => ({ start: from + start, end: from + end, text }));
  });
}

/**
 * @param {string} repo
 * @param {string} revision
 */
export function pagesOf(repo, revision) {
  const paths = pathsIn(repo, revision).filter((path) => /\.mdx?$/.test(path) && !NOT_PROSE.test(path));
  return readFiles(repo, revision, paths.slice(0, MOST_PAGES));
}

/** The stems of the words that the docs of several tuning repos use. */
export function docWords() {
  const revisions = new Map(pointersOf("tuning").map(({ repo, revision }) => [repo, revision]));
  const stems = [...revisions].flatMap(([repo, revision]) => {
    const words = new Set(
      [...pagesOf(repo, revision).values()].flatMap((page) => page.toLowerCase().match(/[a-z]+(?:-[a-z]+)*/g) ?? []),
    );
    return [...new Set([...words].map(stemOf))];
  });
  return [...groupBy(stems, (stem) => stem)]
    .flatMap(([stem, uses]) => (uses.length >= FEWEST_REPOS ? stem : []))
    .sort();
}

/** @returns {(import("./samples.mjs").Sample & { pointer: string })[]} */
export function backgroundSamples() {
  const seen = new Set();
  return [...groupBy(pointersOf("tuning"), ({ repo }) => repo)].flatMap(([repo, labelled]) => {
    const revision = labelled[0]?.revision ?? "";
    const files = pagesOf(repo, revision);
    for (const { path, start, end } of labelled) seen.add(unwrapped(files.get(path)?.slice(start, end) ?? ""));
    const samples = [...files].flatMap(([path, page]) =>
      sentencesOn(page).flatMap(({ start, end, text }) => {
        const markdown = unwrapped(text);
        const note = ["peer", "stand-in"].find((kind) =>
          setsFor(repo, kind).some((set) => set.namedIn(markdown).length > 0),
        );
        if (!note || MAY_PUSH.test(markdown) || markdown.length > LONGEST || seen.has(markdown)) return [];
        if (labelled.some((one) => one.path === path && one.start < end && start < one.end)) return [];
        seen.add(markdown);
        const pointer = [repo, revision, path, start, end].join("\t");
        return { source: "background", project: repo, label: "fair", note, markdown, pointer };
      }),
    );
    return [...groupBy(samples, ({ note }) => note).values()].flatMap((same) =>
      same.filter((_, index) => index % Math.ceil(same.length / MOST_PER_REPO) === 0),
    );
  });
}
