// markdownlint passes over a rule name that it does not know, and over a comment that has nothing to hide.
import { code, namesWhatMoved, nearest, type Span, switchesOn, type Together } from "@internal/rule-kit";
import { namesAndTags, type Preset } from "../preset.ts";
import type { Settings } from "./config.ts";
import type { Problem } from "./problem.ts";
import { findingsOf } from "./tally.ts";

/** A name that is much shorter or longer than ours, such as `links` or `frontmatter-schema`, is no slip for it. */
const MOST_LETTERS_APART = 3;

/** A message if the name is a slip for one of the preset's. Any other may be that of a rule which another host loads. */
export function mistyped(name: string, preset: Preset, rules: Settings["rules"]): string | undefined {
  const ours = namesAndTags(preset);
  const isKnown = [...ours, ...rules.flatMap(({ names, tags }) => [...names, ...tags])].some(
    (known) => known.toLowerCase() === name.toLowerCase(),
  );
  const meant = isKnown ? undefined : nearest(name.toLowerCase(), ours);
  if (!meant || Math.abs(meant.length - name.length) > MOST_LETTERS_APART) return undefined;
  return `There is no rule or tag ${code(name)}; did you mean ${code(meant)}?`;
}

export function settingsFault(message: string, { line, column, length }: Span): Problem {
  const description = "Settings and suppressions have an effect";
  const range = length > 0 ? ([column, length] as const) : undefined;
  return {
    names: ["check"],
    description,
    severity: "warning",
    line,
    range,
    message,
    identity: message,
    cause: message,
  };
}

/** The mistyped names in a page's markdownlint comments, and the names of our rules that have nothing to hide there. */
export function commentFaults({ page, outcomes }: Together, preset: Preset, { rules }: Settings): Problem[] {
  return (page ? switchesOn(page) : []).flatMap(({ action, names, first, last }) =>
    names.flatMap(({ name, at }) => {
      const slip = mistyped(name, preset, rules);
      if (slip) return settingsFault(slip, at);
      const named = rules.filter(({ names, tags }) => names[0] === name || tags.includes(name));
      // The host does not run a rule that is off for the whole page.
      const isIdle = (it: Settings["rules"][number]) => {
        // Such a rule has findings that only `--since` shows.
        if (namesWhatMoved(it)) return false;
        const outcome = outcomes.find(({ rule }) => rule === it.names[0]);
        return outcome && findingsOf(outcome)?.every(({ at }) => at !== "page" && (at.line < first || at.line > last));
      };
      const isUnused = action.startsWith("disable") && named.length > 0 && named.every(isIdle);
      if (!isUnused) return [];
      return {
        ...settingsFault(`This comment hides no finding of ${code(name)}; remove it`, at),
        isUnusedComment: true,
      };
    }),
  );
}
