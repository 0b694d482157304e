import { code, defineRule, matchesGlob, nearest, type RuleContext, unsafe, wholeLine } from "@internal/rule-kit";
import { followsHousePolicy, onlyWithOption } from "../house-policy.ts";
import { isSymlink } from "../pages/files.ts";
import { squash } from "../pages/heading-text.ts";
import { type Layout, layoutsOption, type Section, sectionsOf, siblingGroups } from "../sections/layout.ts";
import { renameSection } from "../sections/rename.ts";

type Context = RuleContext<unknown>;

export const sectionLayout = defineRule({
  name: "section-layout",
  tags: ["doc-structure"],
  roles: ["record", "plan"],
  formats: ["markdown", "mdx"],
  description: "Pages of one kind have the same sections",
  options: { layouts: layoutsOption, onlyWith: onlyWithOption },
  check(context) {
    const { page, repo, options } = context;
    if (!page.located || isSymlink(repo, page.path)) return;
    const layouts = Object.values(options.layouts).filter(({ pages }) => matchesGlob(page.path, pages));
    if (layouts.length === 0 || !followsHousePolicy(context)) return;
    for (const [index, layout] of layouts.entries()) {
      const sections = sectionsOf(page, layout);
      checkRequired(context, layout, sections);
      checkNames(context, sections);
      checkLength(context, layout);
      for (const siblings of siblingGroups(sections)) {
        checkOrder(context, layout, siblings);
        if (index === 0) checkRepeats(context, siblings);
      }
    }
  },
});

function checkRequired({ page, report, note }: Context, { required }: Layout, sections: readonly Section[]): void {
  for (const name of required) {
    const found = sections.find((section) => section.name === name);
    if (found) {
      note(found.heading.span, "checked", `the page has its ${code(name)} section`);
      continue;
    }
    const near = sections.find(({ title }) => nearest(name, [title]) !== undefined);
    const hint = near ? `; is ${code(near.title)} meant to be it?` : "";
    const at = (near?.heading ?? page.headings[0])?.span ?? "page";
    report(at, `this page has no ${code(name)} section${hint}`, { fault: "missing section", subject: name });
  }
}

/** Where a page has the section already, a heading with one of its other names is about something else, or a part. */
function checkNames({ page, repo, report }: Context, sections: readonly Section[]): void {
  const seen = new Set(sections.filter(({ isSynonym }) => !isSynonym).map(({ name }) => name));
  const outermostFirst = sections.toSorted((a, b) => a.heading.level - b.heading.level);
  for (const section of outermostFirst) {
    const { heading, title, name } = section;
    if (name === undefined || seen.has(name) || (heading.level === 1 && heading === page.headings[0])) continue;
    seen.add(name);
    const fix = unsafe(renameSection(page, repo, section, name));
    report(heading.span, `pages of this kind call this section ${code(name)}, not ${code(title)}`, {
      fault: `other name for ${name}`,
      fix,
    });
  }
}

function checkOrder({ report }: Context, { order }: Layout, siblings: readonly Section[]): void {
  const rank = ({ name }: Section) => order.indexOf(name ?? "");
  const firsts = order.flatMap((name) => siblings.find((section) => section.name === name) ?? []);
  for (const section of firsts) {
    const { heading, title } = section;
    const due = firsts.findLast((other) => rank(other) < rank(section) && other.heading.line > heading.line);
    if (due)
      report(heading.span, `${code(title)} should come after ${code(due.title)} (line ${due.heading.line})`, {
        fault: `before ${due.name}`,
      });
  }
}

function checkRepeats({ report }: Context, siblings: readonly Section[]): void {
  const lines = new Map<string, number>();
  for (const { heading } of siblings) {
    const key = squash(heading.text) && heading.text.toLowerCase();
    const first = lines.get(key);
    if (first)
      report(heading.span, `there is a ${code(heading.text)} section beside this one already (line ${first})`, {
        fault: "repeated section",
      });
    else if (key) lines.set(key, heading.line);
  }
}

function checkLength({ page, report }: Context, { maxLines }: Layout): void {
  const above = page.frontMatterLines.length;
  const length = page.lines.findLastIndex((line) => line.trim() !== "") + 1 - above;
  if (maxLines === undefined || length <= maxLines) return;
  const message = `this page has ${length} lines, and its budget of ${maxLines} ends above this one`;
  report(wholeLine(page, above + maxLines + 1), message, { fault: "too long", subject: "length" });
}
