import type { Span } from "../document/mapped-text.ts";
import type { Page } from "../document/page.ts";
import { perPage } from "../document/per-page.ts";
import type { Finding } from "./finding.ts";
import type { OptionSet } from "./options.ts";
import type { RuleDefinition } from "./rule.ts";

/** A comment such as `markdownlint-disable-next-line repo-paths`. The host obeys it; we only need to know its reach. */
interface Switch {
  readonly action: string;
  /** Rules and tags, in lower case. Without any, it holds for all rules. */
  readonly names: readonly { readonly name: string; readonly at: Span }[];
  /** The lines that it can hide. For `disable-next-line` above a fence, they take in the block. */
  readonly first: number;
  readonly last: number;
}

/** In MDX, the HTML comment stands inside an MDX comment. */
const SWITCH = /^\s*(?:<!--\s*)?markdownlint-(disable(?:-next)?-line|(?:dis|en)able(?:-file)?|capture|restore)(?!\S)/i;

export const switchesOn = perPage((page: Page): Switch[] => {
  const all = page.comments.flatMap(({ content, line, endLine }) => {
    const [opening, action] = (line === endLine && SWITCH.exec(content.text)) || [];
    if (!opening || !action) return [];
    const names = [...content.text.replace(/-->.*/, "").matchAll(/\S+/g)]
      .filter(({ index }) => index >= opening.length)
      .map(({ 0: name, index }) => ({ name: name.toLowerCase(), at: content.span(index, index + name.length) }));
    return { action: action.toLowerCase(), names, line };
  });
  const blockEnds = new Map(all.length > 0 ? page.blocks.map((it) => [it.line, it.fenced ? it.endLine : 0]) : []);
  const enabledAt = new Map<string, number>();
  const switches = all.toReversed().map(({ action, names, line }): Switch => {
    const reach = (first: number, last = page.lines.length) => ({ action, names, first, last });
    if (action === "enable") for (const { name } of names) enabledAt.set(name, line);
    if (action === "restore" || (action === "enable" && names.length === 0)) enabledAt.set("", line);
    // A `restore` brings back what was off at the `capture`.
    if (action === "capture") enabledAt.clear();
    if (action === "disable-line") return reach(line, line);
    if (action === "disable-next-line") {
      // Formatters put a blank line between a comment and a fence.
      const fence = /^[\s>]*$/.test(page.lines[line] ?? "") ? line + 2 : line + 1;
      return reach(line + 1, blockEnds.get(fence) || line + 1);
    }
    if (action !== "disable") return reach(1);
    const ends = names.map(({ name }) => enabledAt.get(name) ?? enabledAt.get("") ?? page.lines.length);
    return reach(line, ends.length > 0 ? ends.reduce((a, b) => Math.max(a, b)) : undefined);
  });
  return switches.reverse();
});

const isNamedBy = ({ name, tags }: RuleDefinition<OptionSet>, given: string): boolean =>
  name === given || tags.includes(given);

/**
 * The host hides one line for `disable-next-line`. So a finding in the block below such a comment is handed to it on that
 * line, and shows there if the config has `noInlineConfig`.
 */
export function underSwitches(page: Page, rule: RuleDefinition<OptionSet>, findings: readonly Finding[]): Finding[] {
  const moved = new Map<number, number>();
  for (const { action, names, first, last } of switchesOn(page))
    if (action === "disable-next-line" && (names.length === 0 || names.some(({ name }) => isNamedBy(rule, name))))
      for (let line = first + 1; line <= last; line++) moved.set(line, first);
  return findings.map((finding) => {
    const { at, message } = finding;
    const line = at !== "page" && moved.get(at.line);
    if (!line) return finding;
    return { ...finding, at: { line, column: 1, length: 0 }, message: `line ${at.line}: ${message}`, fix: undefined };
  });
}
