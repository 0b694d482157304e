import { existsSync } from "node:fs";
import type { Found, Unknown } from "../answer.ts";
import { baselineOf } from "../baseline/file.ts";
import { judge, knownOn } from "../baseline/match.ts";
import { formatOf } from "../document/formats/format.ts";
import type { Span } from "../document/mapped-text.ts";
import { overlap } from "../document/mapped-text.ts";
import type { Page } from "../document/page.ts";
import { PAGE_TOO_LONG } from "../host/page.ts";
import { limits } from "../limits.ts";
import { append, cached } from "../maps.ts";
import { code, printable } from "../message.ts";
import { OptionError } from "../option-error.ts";
import type { PageRole } from "../roles/role.ts";
import { matchesGlob } from "../workspace/globs.ts";
import type { Repo } from "../workspace/repo.ts";
import { gatherCrowds } from "./crowds.ts";
import { type Finding, type Note, unsafe } from "./finding.ts";
import { isOnline } from "./hub.ts";
import { isObserved, type Outcome, type Result } from "./outcome.ts";
import type { ConfiguredRule, RuleContext, ScopeValues } from "./rule.ts";
import { matchesScope, roleFor } from "./scope.ts";
import { underSwitches } from "./switches.ts";

/** A page that is parsed only if some rule wants it. One that is unknown gets one message, which gives the reason. */
export interface PageSource {
  readonly path: string;
  read(): Found<Page> | Unknown;
}

/** A rule's outcome, and the findings that are to be shown for it. */
export interface Conclusion {
  readonly outcome: Outcome;
  readonly shown: readonly Finding[];
}

const OVERREACH =
  "A comment in a page cannot set `root` or `sitePackages`, since they widen what is read. They are ignored: set them in a config file";

/** A page under `docs/v2/`, or one called `migrate-v3.md`, may be right about a release that is not the one at hand. */
const NAMES_A_RELEASE = /(?:^|[/_-])(?:v\d+|\d+\.[\dx]+|legacy)(?:[/._-].*)?\.(?:mdx?|qmd|rst|ipynb)$/i;

/** The host obeys such a comment anywhere, also in a code block. `enable` leaves the lines above it hidden. */
const HIDES_LINES = /markdownlint-(?:disable|enable)(?!-file)/i;

/** Checks one page with a set of rules: all of them run, then deference applies, then the baseline. */
export function checkPage(source: PageSource, repo: Repo, rules: readonly ConfiguredRule[]): Conclusion[] {
  const check = new PageCheck(source, repo);
  function run(rule: ConfiguredRule): Result {
    try {
      return check.run(rule);
    } catch (error) {
      // A bug in one rule must not stop the others. These are the words that markdownlint has for it.
      return { kind: "refused", reason: printable(`This rule threw an exception: ${(error as Error).message}`) };
    }
  }
  return rules.map((rule) => [rule, run(rule)] as const).map(([rule, result]) => check.conclude(rule, result));
}

/** The steps of `checkPage`, for a host that wants each rule's findings before it runs the next. */
export class PageCheck {
  readonly #source: PageSource;
  readonly #repo: Repo;
  readonly #said: Set<string>;
  /** A preset gives most rules the same globs. */
  readonly #matches = new Map<string, boolean>();
  readonly #roles = new Map<string, PageRole>();
  /** What has been marked, by rule and line. */
  readonly #marks = new Map<string, Span[]>();
  #page: Found<Page> | Unknown | undefined;

  /** `said` holds the messages that only one rule is to give, once one has. */
  constructor(source: PageSource, repo: Repo, said = new Set<string>()) {
    this.#source = source;
    this.#repo = repo;
    this.#said = said;
  }

  run(rule: ConfiguredRule): Result {
    if ("fault" in rule.settled) return wrongConfig(rule.settled.fault);
    try {
      return this.#run(rule, rule.settled.values);
    } catch (error) {
      if (error instanceof OptionError) return wrongConfig(error.message);
      // A library may refuse a pattern in its own way, and a page must not be able to crash the run.
      if (rule.isSetByPage && error instanceof Error)
        return wrongConfig(`the options fail with ${code(error.message)}`);
      throw error;
    }
  }

  conclude(rule: ConfiguredRule, raw: Result): Conclusion {
    const result = raw.kind === "checked" ? { ...raw, findings: this.#standing(rule, raw.findings) } : raw;
    const outcome = { ...result, rule: rule.definition.name, root: this.#repo.root, path: this.#source.path };
    const isFirstToSay = ({ shared, message }: Finding) =>
      !shared || (!this.#said.has(message) && this.#said.add(message));
    return { outcome, shown: this.#toShow(rule, result).filter(isFirstToSay) };
  }

  #run(rule: ConfiguredRule, options: ScopeValues): Result {
    if (rule.definition.needsOnline && !isOnline())
      return { kind: "skipped", reason: "it needs `--online`", isOffline: true };
    if (options.root !== undefined && !existsSync(this.#repo.root)) throw new OptionError("`root` names no folder");
    const skipped = (reason: string): Result => ({ kind: "skipped", reason });
    if (rule.definition.formats?.includes(formatOf(this.#source.path)) === false)
      return skipped("the rule is not for this kind of file");
    if (options.include.length > 0 && !this.#isMatchedBy(options.include))
      return skipped("`include` does not match it");
    const key = JSON.stringify([options.roles, options.include]);
    const { role, why } = cached(this.#roles, key, () => roleFor(this.#repo, this.#source.path, options));
    if (role !== "guide" && !rule.definition.roles?.includes(role))
      return { kind: "skipped", reason: `its role is ${code(role)}: ${why}`, role };
    const isNamedGuide = matchesGlob(this.#source.path, options.roles?.guide ?? []);
    if (!isNamedGuide && this.#isMatchedBy(options.exclude)) return skipped("`exclude` matches it");
    this.#page ??= this.#read();
    if (this.#page.kind === "unknown") {
      // A changelog grows without end, and its authors have nothing to mend.
      const isAccepted = role === "record" && this.#page.why === PAGE_TOO_LONG.why;
      return { kind: "unread", reason: printable(`Not checked: ${this.#page.why}`), isAccepted };
    }
    const page = this.#page.value;
    const isMarked = (mark: string) => page.comments.some(({ content }) => content.text.trimStart().startsWith(mark));
    const mark = options.excludeMarked.find(isMarked);
    if (mark) return skipped(`\`excludeMarked\` matches its comment ${code(mark)}`);

    const findings: Finding[] = [];
    const notes: Note[] = [];
    const counts = { checked: 0, unknown: 0 };
    const mayBeOfOtherRelease = rule.definition.tags.includes("api-drift") && NAMES_A_RELEASE.test(page.path);
    const context: RuleContext<ScopeValues> = {
      page,
      repo: this.#repo,
      configured: rule.isSetByPage ? this.#repo : this.#repo.withIgnored,
      options,
      isConfigured: rule.isConfigured,
      report(at, message, details) {
        const fix = mayBeOfOtherRelease ? unsafe(details?.fix?.edits) : details?.fix;
        findings.push({ ...details, at, message: printable(message), fix });
      },
      note(at, verdict, message) {
        counts[verdict]++;
        if (isObserved())
          notes.push({ at, verdict, message: printable(typeof message === "string" ? message : message()) });
      },
    };
    rule.definition.check(context);
    for (const { at } of findings) if (at !== "page") append(this.#marks, `${rule.definition.name} ${at.line}`, at);
    return { kind: "checked", findings, notes, counts };
  }

  #read(): Found<Page> | Unknown {
    const page = this.#source.read();
    if (page.kind === "found" && page.value.blocks.some(({ content }) => content.text.length > limits.blockCharacters))
      this.#repo.noteUnread(
        this.#source.path,
        `a code block is past the limit of ${limits.blockCharacters} characters`,
      );
    return page;
  }

  #isMatchedBy(globs: readonly string[]): boolean {
    return cached(this.#matches, globs.join("\n"), () => matchesScope(this.#repo, this.#source.path, globs));
  }

  /** The findings that no other rule explains better, each marked if the baseline knows it. */
  #standing({ definition }: ConfiguredRule, findings: readonly Finding[]): Finding[] {
    const own = findings.filter(({ at }) => !definition.defersTo?.some((other) => this.#hasMarked(other, at)));
    const read = baselineOf(this.#repo);
    if (this.#page?.kind !== "found" || own.length === 0) return own;
    const known = "baseline" in read ? knownOn(read.baseline, this.#source.path, definition.name) : undefined;
    return known || isObserved() ? judge(this.#page.value, own, known) : own;
  }

  #hasMarked(rule: string, at: Finding["at"]): boolean {
    if (at === "page") return false;
    const marks = this.#marks.get(`${rule} ${at.line}`) ?? [];
    return marks.some((mark) => overlap(mark, at));
  }

  /** A comment that hides some lines needs each finding at its own place. */
  #gathered({ definition }: ConfiguredRule, findings: readonly Finding[]): readonly Finding[] {
    if (this.#page?.kind !== "found" || findings.length === 0) return findings;
    const { value: page } = this.#page;
    return page.lines.some((line) => HIDES_LINES.test(line))
      ? underSwitches(page, definition, findings)
      : gatherCrowds(page, findings);
  }

  /** A fault of the page or the baseline is the same for every rule, so it is `shared`. */
  #toShow(rule: ConfiguredRule, result: Result): Finding[] {
    const refusal = (message: string, shared = true): Finding => ({
      at: "page",
      message,
      fault: "refused",
      notChecked: true,
      shared,
    });
    if (result.kind === "skipped") return [];
    if (result.kind === "unread") return result.isAccepted ? [] : [refusal(result.reason)];
    if (result.kind === "refused") return [refusal(result.reason, rule.isSetByPage)];
    // A baseline that cannot be read hides nothing. Its message alone could be a mere warning, and let a run pass.
    const read = baselineOf(this.#repo);
    return [
      ...(rule.isOverreaching ? [refusal(OVERREACH)] : []),
      ...("fault" in read ? [refusal(read.fault)] : []),
      ...this.#gathered(
        rule,
        result.findings.filter(({ knownAs }) => knownAs === undefined),
      ),
    ];
  }
}

const wrongConfig = (fault: string): Result => ({ kind: "refused", reason: printable(`Wrong config: ${fault}`) });
