import { asideOfPath, cite, code, defineRule } from "@internal/rule-kit";
import { copiesOption, copyMarkOf, sourceLineOf } from "../copies/marks.ts";
import { originAt } from "../links/destination.ts";
import { follow } from "../links/follow.ts";
import { judgeIncludes } from "../links/includes.ts";
import { followUrl } from "../links/own-urls.ts";
import { referencesOf, urlsOf } from "../links/references.ts";
import { nestedLinks, undefinedLabels } from "../links/unformed.ts";
import { isSymlink } from "../pages/files.ts";

export const localLinks = defineRule({
  name: "local-links",
  tags: ["doc-structure"],
  description: "Links into the repo lead somewhere",
  // A docstring's links start from whichever reference page shows it.
  formats: ["markdown", "mdx", "notebook"],
  options: { copies: copiesOption },
  defersTo: ["renamed-references"],
  check({ page, repo, options, report, note, deliver }) {
    // A symlinked page is checked where it really is.
    if (!page.located || isSymlink(repo, page.path)) return;
    const origin = originAt(repo, page.path);
    const source = copyMarkOf(page, repo, options.copies)?.source;

    for (const reference of referencesOf(page, origin.site?.builder)) {
      const { span, written } = reference;
      const verdict = follow(page, origin, reference);
      if (verdict.kind !== "wrong" || source === undefined) {
        deliver([verdict]);
      } else if (reference.path && follow(page, originAt(repo, source), reference).kind === "checked") {
        const advice = `give its full URL there ${cite({ path: source, line: sourceLineOf(page, repo, source, span.line) })}`;
        report(span, `${code(written)} works in the source of this copy, but leads nowhere from here; ${advice}`, {
          fault: "broken by copying",
        });
      } else {
        note(span, "unknown", `${code(written)} is left to the source of this copy ${cite({ path: source })}`);
      }
    }
    // The rest is the same in a copy's source, and an old page's is of its day.
    if (source !== undefined || asideOfPath(page.path)) return;
    deliver([...judgeIncludes(page, origin), ...undefinedLabels(page, origin), ...nestedLinks(page)]);
    deliver(urlsOf(page).flatMap((url) => followUrl(page, repo, url) ?? []));
  },
});
