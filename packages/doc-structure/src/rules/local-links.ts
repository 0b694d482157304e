import { defineDriftRule, PROSE_FORMATS } from "@internal/rule-kit";
import { copiesOption, copyMarkOf } from "../copies/marks.ts";
import { originAt } from "../links/destination.ts";
import { includeClaims } from "../links/includes.ts";
import { copiedLinkClaim, crossReferenceClaims, linkClaim } from "../links/link-claims.ts";
import { urlClaim } from "../links/own-urls.ts";
import { referencesOf, urlsOf } from "../links/references.ts";
import { nestedLinks, undefinedLabels, unfilledLinks } from "../links/unformed.ts";
import { isSymlink } from "../pages/files.ts";

export const localLinks = defineDriftRule({
  name: "local-links",
  tags: ["doc-structure"],
  description: "Links into the repo lead somewhere",
  formats: PROSE_FORMATS,
  options: { copies: copiesOption },
  defersTo: ["renamed-references"],
  *claims({ page, repo, options }) {
    // A symlinked page is checked where it really is.
    if (!page.located || isSymlink(repo, page.path)) return;
    const origin = originAt(repo, page.path);
    const source = copyMarkOf(page, repo, options.copies)?.source;
    for (const reference of referencesOf(page, origin.site))
      yield source === undefined
        ? linkClaim(page, origin, reference)
        : copiedLinkClaim(page, origin, reference, source);

    // The rest is the same in a copy's source.
    if (source !== undefined) return;
    yield* includeClaims(page, origin);
    yield* crossReferenceClaims(page, origin);
    yield* [...undefinedLabels(page, origin), ...nestedLinks(page), ...unfilledLinks(page)];
    for (const url of urlsOf(page)) yield urlClaim(page, repo, url);
  },
});
