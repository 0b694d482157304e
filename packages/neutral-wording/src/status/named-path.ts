import { joinPath, type Page, type Repo } from "@internal/rule-kit";
import type { Pledge } from "./pledge.ts";
import { hasContent, type Proof } from "./shipped.ts";
import type { Named } from "./subject.ts";

const LEAVES_REPO = /^(?:[a-z][\w+.-]*:|\/|#)/i;

/** The file or folder that the name links to, or spells out in inline code, if it is there and has been filled. */
export function pathProof({ name, noun }: Named, { passage }: Pledge, page: Page, repo: Repo): Proof | undefined {
  if (!page.located || noun !== "") return undefined;
  const isName = ({ start, end }: { start: number; end: number }) =>
    end - start === name.length && passage.content.text.startsWith(name, start);
  const target = passage.linkTexts.find(isName)?.target;
  // A link with an anchor, or to a proposal, leads to where the plan is discussed.
  const linked = target && !LEAVES_REPO.test(target) && !DISCUSSION.test(target) ? [joinPath(page.folder, target)] : [];
  const spelled =
    name.includes("/") && passage.codeSpans.some(isName) ? [joinPath(page.folder, name), joinPath(name)] : [];
  const path = [...linked, ...spelled].find((one) => one !== page.path && hasContent(repo, one));
  return path === undefined ? undefined : { name, source: { path } };
}

const DISCUSSION = /#|\b(?:rfcs?|proposals?|designs?|plans?|roadmap|adrs?|specs?|drafts?)\b/i;
