import { cite, code, defineRule, option, type RuleContext } from "@internal/rule-kit";
import { followsHousePolicy, onlyWithOption } from "../house-policy.ts";
import { deadEntries, homeOf, lacksEntry } from "../nav/gaps.ts";
import { savedTitle, titleOf } from "../nav/headings.ts";
import { indexLinks } from "../nav/index-links.ts";
import { type TitleMatch, titlesAgree, titleText } from "../nav/titles.ts";
import { squash } from "../pages/heading-text.ts";
import { isTranslation } from "../pages/translations.ts";
import { siteOf } from "../sites/find.ts";
import type { Nav } from "../sites/nav.ts";
import type { Site } from "../sites/site.ts";

type Context = RuleContext<{ readonly match: TitleMatch }>;

export const navTitles = defineRule({
  name: "nav-titles",
  tags: ["doc-structure"],
  formats: ["markdown", "mdx"],
  description: "The sidebar and the pages agree",
  options: {
    match: option.optional(
      option.choice(
        "How alike two titles must be: the same, one's words all within the other, or a word in common (the default).",
        ["exact", "contained", "related"],
      ),
    ),
    strictWith: option.optional(
      option.string("A file or folder. In a repo that has it, `match` is `contained` unless it is set."),
    ),
    onlyWith: onlyWithOption,
  },
  check(given) {
    const { page, repo, options } = given;
    const isStrict = options.strictWith !== undefined && repo.kind(options.strictWith) !== "absent";
    const context: Context = { ...given, options: { match: options.match ?? (isStrict ? "contained" : "related") } };
    const site = page.located ? siteOf(repo, page.path) : undefined;
    const nav = site?.nav?.();
    if (!site || !nav) return;
    if (page.path === homeOf(repo, site, nav)) checkEntries(context, site, nav);
    if (nav.fault) return;
    checkListed(context, site, nav);
    if (!followsHousePolicy(given)) return;
    // Words are compared as English ones.
    if (context.options.match !== "exact" && isTranslation(repo, page.path)) return;
    checkTitle(context, nav);
    checkIndexLinks(context, nav);
  },
});

function checkEntries({ repo, report }: Context, site: Site, nav: Nav): void {
  const { path, fault } = nav;
  if (fault)
    report("page", `the sidebar cannot be read: ${fault.message} ${cite({ path, ...fault })}`, {
      fault: "sidebar does not parse",
      subject: path,
    });
  for (const { entry, moved } of deadEntries(repo, site, nav)) {
    const message = `the sidebar lists ${code(entry.written)}, but there is no ${code(entry.page)}`;
    if (!moved)
      report("page", `${message} ${cite(entry)}`, {
        fault: `entry of ${path} has no page`,
        subject: entry.written,
      });
  }
}

function checkListed({ page, repo, report }: Context, site: Site, nav: Nav): void {
  if (!lacksEntry(repo, site, nav, page.path)) return;
  const entry = deadEntries(repo, site, nav).find(({ moved }) => moved === page.path)?.entry;
  // MkDocs publishes a page that has no entry, and sites make use of that.
  if (!entry && !nav.isComplete) return;
  const instead = entry ? `; it lists ${code(entry.written)}, which is no page` : "";
  const message = `the sidebar has no entry for this page${instead} ${cite({ path: nav.path, line: entry?.line })}`;
  report(titleOf(page)?.span ?? "page", message, { fault: `not in ${nav.path}`, subject: "no entry" });
}

function checkTitle({ page, options, report, note }: Context, nav: Nav): void {
  const title = titleOf(page);
  if (!title) return;
  const comparisons = (nav.byPage.get(page.path) ?? []).flatMap(({ title: written, groups, line }) => {
    if (written === undefined) return [];
    const label = titleText(written);
    const says = `the sidebar calls this page ${code(label)}`;
    return { label, says, line, agrees: titlesAgree(label, title.text, options.match, groups) };
  });
  // A page that is listed twice needs to agree with one entry only.
  const comparison = comparisons.find(({ agrees }) => agrees !== false) ?? comparisons[0];
  if (!comparison) return;
  const proof = cite({ path: nav.path, line: comparison.line });
  if (comparison.agrees === false)
    report(title.span, `${comparison.says}, but its heading is ${code(title.text)} ${proof}`, {
      fault: `the sidebar says ${comparison.label}`,
    });
  else note(title.span, comparison.agrees ? "checked" : "unknown", `${comparison.says} ${proof}`);
}

function checkIndexLinks({ page, repo, options, report, note }: Context, nav: Nav): void {
  for (const { text, span, page: path } of indexLinks(page, repo)) {
    const entries = nav.byPage.get(path);
    const title = entries && savedTitle(repo, path);
    if (!entries || !title) continue;
    const labels = entries.flatMap((entry) => (entry.title === undefined ? [] : titleText(entry.title)));
    const proof = cite({ path, line: title.line });
    if ([title.text, ...labels].some((name) => titlesAgree(text, name, options.match) !== false)) {
      note(span, "checked", `${code(text)} is a name of that page ${proof}`);
    } else {
      const other = labels.find((label) => squash(label) !== squash(title.text));
      const names = code(title.text) + (other ? `, and ${code(other)} in the sidebar` : "");
      report(span, `this index lists ${code(text)}, but that page is called ${names} ${proof}`, {
        fault: `not a name of ${path}`,
      });
    }
  }
}
