import { groupBy, type Heading, IN_CODE, type Page, type Passage, type Span, type Table } from "@internal/rule-kit";
import { isWorkedExample, titleHeading } from "../prose/genre.ts";
import { IN_QUOTES, spanIn } from "../prose/sentence.ts";
import type { Mention, PeerSet } from "./peer-set.ts";
import { anyOf, isGeneral, JOB, ROLE } from "./vocabulary.ts";

/** A part of a general page that offers one peer and no other. */
export interface OneSided {
  readonly kind: "overview" | "step" | "table";
  readonly peer: string;
  readonly at: Span;
}

const OVERVIEW = new RegExp(
  `\\b${anyOf("overview, introduction, concepts?, architecture, how, works?, ways, approaches, modes, choosing")}\\b`,
  "g",
);
/** The notes of a release tell only what changed in it. */
const RELEASE = /\d\.\d+\.\d/;
const NEXT_STEPS = /\bnext\b|\bget(?:ting)? started\b/i;
const ADMITS_OTHERS = new RegExp(
  `\\b(?:any|other|another|whichever|several|many|multiple|various) (?:[\\w-]+ ){0,2}(?:${ROLE}|models?|llms?)\\b|agnostic\\b`,
  "i",
);
const AS_EXAMPLE = /\b(?:such as|like|e\.g\.|for (?:example|instance)|including)\W*$/i;
const POINTS_AWAY = /^\W*(?:see|read|thanks)\b|\b(?:not|no|without)\b|n['’]t\b/i;
/** The peer names a document, a protocol or a version there. */
const QUALIFIES =
  /^(?:['’]s)?(?:[- ]\w+)? (?:examples?|tutorials?|docs|documentation|guide|version)\b|^[- ]compatible\b|^ ?[>=v]{0,2} ?\d/i;
const INDEX_HEADER =
  /^(?:tutorial|example|notebook|script|file|page|guide|resource|extra|package|option|flag|variable|parameter|field|key|error|problem)s?$/i;

/** Finds the one-sided sections, steps and tables of a page, for one set of peers. */
export class Offers {
  readonly #page: Page;
  readonly #title: Heading | undefined;
  readonly #set: PeerSet;
  readonly #mentions: readonly Mention[];
  readonly #topics: ReadonlySet<string>;
  readonly #job: RegExp;

  constructor(page: Page, set: PeerSet, mentions: readonly Mention[], topics: readonly string[]) {
    this.#page = page;
    this.#title = titleHeading(page);
    this.#set = set;
    this.#mentions = mentions;
    this.#topics = new Set(topics.map((topic) => topic.toLowerCase()));
    this.#job = new RegExp(`\\b(?:${set.kind?.job ?? JOB})\\b`, "g");
  }

  /** At most one for a section, among those that speak for the whole project. */
  oneSided(isWanted: (section: Heading | undefined) => boolean, isAmongPeers: boolean): OneSided[] {
    const title = this.#title?.text ?? "";
    if (RELEASE.test(title)) return [];
    // Beside the pages of known peers, one with a name of its own is that of another peer.
    const isAboutOther = isAmongPeers && !this.#isGeneral(title);
    const parts: OneSided[] = [];
    let judgedUpTo = 0;
    for (const heading of this.#page.headings) {
      const part = heading.line > judgedUpTo && isWanted(heading) ? this.#overview(heading) : undefined;
      if (!part) continue;
      parts.push(part);
      judgedUpTo = heading.endLine;
    }
    const reported = this.#page.headings.filter((heading) => parts.some(({ at }) => holds(heading, at.line)));
    for (const [section, passages] of groupBy(this.#page.prose, (passage) => passage.section)) {
      if ((section && reported.includes(section)) || !isWanted(section)) continue;
      const part = (isAboutOther ? undefined : this.#table(passages)) ?? this.#step(passages);
      if (part) parts.push(part);
    }
    return parts;
  }

  /** A section about the peers' job, or an overview of the project, that turns to one peer before any general path. */
  #overview(heading: Heading): OneSided | undefined {
    const title = this.#title ?? heading;
    const isJob = this.#isAboutJob(heading.text);
    const isOverview = heading.text.toLowerCase().search(OVERVIEW) >= 0 && this.#isGeneral(heading.text);
    if (!isJob && !(isOverview && this.#isGeneral(title.text))) return undefined;
    const flow = this.#page.flow.filter(({ line }) => holds(heading, line));
    const named = this.#mentions.filter(({ sentence }) => holds(heading, sentence.passage.line));
    const explaining = named.filter((mention) => this.#explains(mention));
    const [first] = explaining;
    if (!first || new Set(explaining.map(({ sentence }) => sentence)).size < 2) return undefined;
    const { line, kind, section } = first.sentence.passage;
    // Other code or subsections are the general path, or the way with a peer that we do not know.
    const hasGeneralPath = flow.some((part) =>
      kind === "heading" && section
        ? part.kind === "block" && !holds(section, part.line)
        : part.line < line && (part.kind === "block" || part.section !== heading),
    );
    if (hasGeneralPath || this.#offersOthers(isOverview ? flow : this.#page.flow, first.peer)) return undefined;
    return { kind: "overview", peer: first.peer, at: spanIn(first.sentence, first) };
  }

  /** An item of a numbered list, or of next steps, that names the job and leads to one peer. */
  #step(passages: readonly Passage[]): OneSided | undefined {
    for (const { item, line, content, linkTexts, section } of passages) {
      if (item?.line !== line) continue;
      const isStep = /^[\s>]*\d+[.)] /.test(this.#page.lines[line - 1] ?? "") || NEXT_STEPS.test(section?.text ?? "");
      const [lead = ""] = content.text.split(/[:.(,]| [-–—] | (?:with|using|via) /, 1);
      if (!isStep || !this.#isAboutJob(lead)) continue;
      const written = this.#mentions.find(({ sentence }) => sentence.passage.item === item);
      const [linked] = linkTexts.flatMap(({ target = "", start, end }) =>
        this.#set.namedInCode(target).map((peer) => ({ peer, at: content.span(start, end) })),
      );
      const offer = written ? { peer: written.peer, at: spanIn(written.sentence, written) } : linked;
      if (offer && !this.#offersOthers(passages, offer.peer)) return { kind: "step", ...offer };
    }
    return undefined;
  }

  #table(passages: readonly Passage[]): OneSided | undefined {
    const cells = new Set(passages.filter(({ cell }) => cell));
    // In a cell, a name in code is the value of a setting.
    const named = this.#mentions.filter(
      (it) => cells.has(it.sentence.passage) && it.sentence.masked[it.start] !== IN_CODE && this.#explains(it),
    );
    for (const [table, inside] of groupBy(named, ({ sentence }) => sentence.passage.cell?.table)) {
      const [first] = inside;
      if (table && first && !isIndex(table) && runsThrough(table, inside) && !this.#offersOthers(passages, first.peer))
        return { kind: "table", peer: first.peer, at: spanIn(first.sentence, first) };
    }
    return undefined;
  }

  /** Whether these parts name a second peer, in words, code or a link, or say that others will do. */
  #offersOthers(parts: Page["flow"], peer: string): boolean {
    const inside = new Set(parts);
    const named = this.#mentions.filter(({ sentence }) => inside.has(sentence.passage));
    if (named.some(({ sentence, start }) => AS_EXAMPLE.test(sentence.text.slice(0, start)))) return true;
    return (
      parts.some((part) => {
        const targets = part.kind === "block" ? [] : part.linkTexts.map(({ target }) => target);
        const others = this.#set.namedInCode([part.content.text, ...targets].join("\n")).some((one) => one !== peer);
        return others || (part.kind !== "block" && ADMITS_OTHERS.test(part.content.text));
      }) || named.some((mention) => mention.peer !== peer)
    );
  }

  /** A pointer to a peer's own docs explains nothing through it, and an example has to pick one. */
  #explains({ sentence: { text, masked, passage }, start, end }: Mention): boolean {
    const isAside = passage.quoted || masked[start] === IN_QUOTES || isWorkedExample(this.#page, passage.section);
    return !isAside && !POINTS_AWAY.test(text) && !QUALIFIES.test(text.slice(end, end + 60));
  }

  #isAboutJob(title: string): boolean {
    const words = title.slice(0, 200).toLowerCase();
    const isTopic = this.#set.topics.some((topic) => words.includes(topic.toLowerCase())) && !this.#set.kind;
    return (isTopic || words.search(this.#job) >= 0) && this.#isGeneral(title);
  }

  /** Whether a title has no word that narrows it to one feature or situation. */
  #isGeneral(title: string): boolean {
    const words =
      title
        .slice(0, 200)
        .toLowerCase()
        .replace(this.#job, "")
        .replace(OVERVIEW, "")
        .match(/\p{L}[\p{L}-]*/gu) ?? [];
    return isGeneral(words.filter((word) => word !== "step" && !this.#topics.has(word)).join(" "));
  }
}

const holds = (heading: Heading, line: number) => heading.line <= line && line <= heading.endLine;

/** A table of pages, files or settings reports what each one is. */
function isIndex({ rows: [header, ...body] }: Table): boolean {
  const listed = body.filter(([first]) => first?.linkTexts.length || first?.codeSpans[0]?.start === 0);
  return INDEX_HEADER.test(header?.[0]?.content.text.trim() ?? "") || listed.length * 2 > body.length;
}

/** The peer heads a column, stands in half of the rows, or stands in every column that is compared. */
function runsThrough({ rows }: Table, mentions: readonly Mention[]): boolean {
  const cells = mentions.flatMap(({ sentence }) => sentence.passage.cell ?? []).filter(({ column }) => column > 0);
  const inRows = new Set(cells.map(({ row }) => row));
  const inColumns = new Set(cells.map(({ column }) => column));
  const header = mentions.find(({ sentence }) => sentence.passage.cell?.row === 0);
  if (header) {
    const { sentence, start, end } = header;
    return (
      rows.length > 2 && /^(?:in|with)?$/i.test(`${sentence.text.slice(0, start)}${sentence.text.slice(end)}`.trim())
    );
  }
  return (
    (inRows.size >= 2 && inRows.size * 2 >= rows.length - 1) ||
    (inColumns.size >= 2 && inColumns.size === (rows[0]?.length ?? 0) - 1)
  );
}
