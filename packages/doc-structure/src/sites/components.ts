import type { Repo } from "@internal/rule-kit";
import {
  type Anchors,
  anchorsBy,
  attributeAnchors,
  honouringIds,
  likeAnchors,
  type Markup,
  type Slugger,
} from "../pages/anchors.ts";
import { isPartial, mayContain } from "../pages/files.ts";
import type { AnchorLink } from "./site.ts";

// Mintlify and Fern give steps, tabs, accordions, updates and fields an anchor from their titles.

const TITLE_PROP = /(?:^|\s)(?:title|label|path|query|body|header)=(?:"([^"]*)"|'([^']*)')/g;
const COMPONENT_ANCHOR = /^(?:param|step)-/;
const API_PAGE = /^(?:openapi|asyncapi|openapi-schema):/m;

export const componentMarkup = (slugger: () => Slugger): Markup => ({
  isBuilt: true,
  isMdx: true,
  slugger: () => honouringIds(slugger()),
  anchorsIn: (lines) => [
    ...attributeAnchors(lines),
    ...anchorsBy(lines, (text) => [...text.matchAll(TITLE_PROP)].flatMap(([, a, b]) => slugger()(a ?? b ?? ""))),
  ],
});

export function componentAnchor(repo: Repo, link: AnchorLink, all: readonly Anchors[]): string | undefined {
  const { file, fragment, isBare } = link;
  if (isBare && isPartial(file)) return "this text is included in other pages";
  if (COMPONENT_ANCHOR.test(fragment)) return "components make such anchors";
  if (mayContain(repo, file, API_PAGE)) return "the page is made from an API description";
  // Neither builder publishes what it does with every punctuation mark, or how it numbers components.
  const spellings = [fragment, fragment.replace(/-\d+$/, "")];
  const isAlike = all.some((anchors) => spellings.some((at) => likeAnchors(anchors, at).length > 0));
  return isAlike ? "it differs from an anchor only in punctuation or number" : undefined;
}
