import {
  type CodeBlock,
  groupBy,
  type ListItem,
  type Page,
  type Passage,
  type Span,
  type Table,
} from "@internal/rule-kit";
import { type Stated, statedIn, valueAt } from "./stated.ts";
import { SETTING_NAME, statementsIn } from "./statements.ts";

/** A parameter, field, flag or variable as a page documents it. */
export interface Setting {
  readonly name: string;
  readonly at: Span;
  readonly passage: Passage;
  readonly stated: Stated | undefined;
}

/** The settings of one table or list, or those of one paragraph. */
export interface Listing {
  readonly settings: readonly Setting[];
  /** The paragraph, block or outer item right before it. Sentences are their own lead. */
  readonly lead: Passage | CodeBlock | undefined;
  /** The header of its column of names, or else its lead-in or heading. Sentences have none. */
  readonly title: string | undefined;
}

const DEFAULT_COLUMN = /^(?:defaults?(?: value)?|par défaut|standard(?:wert)?|默认值?|デフォルト値?|기본값)$/i;
const NAME_COLUMN =
  /^(?:(?:cli|config|env\.?|environment|long) )?(?:param(?:eter)?|arg(?:ument)?|kwarg|option|flag|field|attribute|setting|key|name|var(?:iable)?)s?(?: name)?$/i;
/** A name that is not set as code must look like one, and be set off from its description. */
const PLAIN_NAME =
  /^(--[a-z][\w-]*|[A-Za-z][A-Za-z\d]*_\w+|[a-z]\w*(?= \([^()]*\bdefault|(?::| [—–-]) .{0,200}\bDefault(?::|s to) ))(?=$|:| [(—–-])/;
const BOLD_NAME = /^\s*[-*+] +\*\*[a-z]\w*:?\*\*/;
/** `size: int = 8`. Without the annotation, the value may be an example. */
const DECLARED = /^\w+: [^=]{1,200} = (\S.*)$/;
const SETS_OFF = /^(?:$| ?[:(,[/—–]| - |\.$)/;
const LEADING_NAME = /^(?:-\w(?: [A-Z_]+)?(?:, ?| ?\/ ?))?\$?((?:--?)?[\w.-]+)(?:$|[ =][A-Z<[{]|: ?\w|, ?-| ?\/ ?-)/;

export function listingsOn(page: Page): Listing[] {
  const leads = new Map<object, Listing["lead"]>();
  const firsts = new Map<ListItem, Passage>();
  for (const [index, source] of page.flow.entries()) {
    const whole = (source.kind !== "block" && source.cell?.table) || source.item?.siblings;
    const before = source.item?.parent ? firsts.get(source.item.parent) : page.flow[index - 1];
    if (whole && !leads.has(whole))
      leads.set(whole, before?.kind === "paragraph" || before?.kind === "block" ? before : undefined);
    if (source.kind !== "block" && source.item && !firsts.has(source.item)) firsts.set(source.item, source);
  }
  const tables = page.tables.map((table) => ({ ...inTable(table), lead: leads.get(table) }));
  const { entries, sentences } = inProse(page, firsts);
  const lists = groupBy(
    entries,
    ({ passage: { item, kind, section } }) =>
      item?.siblings ?? (kind === "heading" ? section?.parent : section) ?? page,
  );
  const listed = [...lists].map(([whole, settings]) => {
    const [lead, first] = [leads.get(whole), settings[0]?.passage];
    const title = lead?.kind === "paragraph" ? lead.content.text : first?.section?.text;
    return { settings, lead, title: first?.item && title };
  });
  return [...tables, ...listed, ...sentences, ...inComponents(page)].filter(({ settings }) => settings.length > 0);
}

/** An entry is an item, paragraph or heading that starts with a name. `firsts` has the first passage of each item. */
function inProse({ prose, lines }: Page, firsts: ReadonlyMap<ListItem, Passage>) {
  const entries = new Map<Passage, Setting>();
  const sentences: Listing[] = [];
  let heading: Passage | undefined;
  for (const passage of prose) {
    const { item, cell, content, codeSpans } = passage;
    if (passage.kind === "heading") heading = passage;
    const opensItem = item && firsts.get(item) === passage;
    const isBold = opensItem && BOLD_NAME.test(lines[passage.line - 1] ?? "");
    const own = !cell && (!item || opensItem) ? nameOpening(passage, isBold ? /^(\w+)/ : PLAIN_NAME) : undefined;
    if (own) entries.set(passage, own);
    const above = opensItem ? item.parent : item;
    const holder = own || cell ? passage : item ? above && firsts.get(above) : heading;
    const entry = holder && entries.get(holder);
    const statements = statementsIn(passage);
    // A second default in one entry is that of another case.
    const [only, other] = statements.filter(({ subject }) => !subject || (own && subject.start === 0));
    // Under an entry, only a line that is nothing but its default is sure to be about it.
    const isAboutEntry = own || (item ? /^default/i.test(content.text) : codeSpans.length < 3);
    if (holder && entry && only && isAboutEntry)
      entries.set(holder, { ...entry, stated: other ? undefined : only.stated });
    const settings = statements.flatMap(({ subject, stated }) => {
      if (!subject || (own && subject.start === 0)) return [];
      return {
        name: content.text.slice(subject.start, subject.end),
        at: content.span(subject.start, subject.end),
        passage,
        stated,
      };
    });
    sentences.push({ settings, lead: passage, title: undefined });
  }
  return { entries: [...entries.values()], sentences };
}

/** The parameters that an MDX page gives as `<ParamField path="size" default="8">`, section by section. */
function inComponents({ tags, prose }: Page): Listing[] {
  let index = 0;
  const settings = tags.flatMap(({ name, line, attributes }): Setting | never[] => {
    const path = name === "paramfield" ? attributes.get("path") : undefined;
    if (!path || !SETTING_NAME.test(path.value)) return [];
    while ((prose[index + 1]?.line ?? line) < line) index++;
    const [passage, given] = [prose[index], attributes.get("default")];
    // An attribute shows its text as it is, but authors also describe a default there.
    const stated = given && { text: given.value, at: given.span, isCode: false, isAttribute: true };
    return passage ? { name: path.value, at: path.span, passage, stated } : [];
  });
  const sections = groupBy(settings, ({ passage }) => passage.section);
  return Array.from(sections.values(), (own) => ({ settings: own, lead: undefined, title: "parameters" }));
}

/** The name that an entry starts with. Of `-w, --width N`, that is the long flag. */
function nameOpening(passage: Passage, plainName: RegExp): Setting | undefined {
  const { content, codeSpans, kind } = passage;
  const [first, second] = codeSpans;
  const isShortFlag = first?.end === 2 && content.text.startsWith("-") && second && second.start < 6;
  const span = isShortFlag ? second : first;
  const code = span && first?.start === 0 ? content.text.slice(span.start, span.end) : undefined;
  const plain = plainName.exec(content.text)?.[1];
  const name = code === undefined ? plain : LEADING_NAME.exec(code)?.[1];
  if (!name || !SETTING_NAME.test(name)) return undefined;
  const start = content.text.indexOf(name, code === undefined ? 0 : span?.start);
  const rest = content.text.slice(code === undefined ? start + name.length : span?.end);
  // Two names in one entry may have two defaults, unless they spell one flag, or a key and its short flag.
  const isShared = !name.startsWith("-") && /^ ?[,/](?! ?-\w(?: |:|$))/.test(rest);
  if (isShared || (kind === "heading" ? rest !== "" : !SETS_OFF.test(rest) && !name.startsWith("-"))) return undefined;
  const initial = DECLARED.exec(code ?? "")?.[1];
  const stated = span && initial ? statedIn(content, span.end - initial.length, span.end, true) : undefined;
  return { name, at: content.span(start, start + name.length), passage, stated };
}

function inTable({ rows: [header = [], ...rows] }: Table): Omit<Listing, "lead"> {
  const titles = header.map(({ content }) => content.text.trim());
  const defaults = titles.findIndex((title) => DEFAULT_COLUMN.test(title));
  const columns = titles.flatMap((title, index) =>
    NAME_COLUMN.test(title) || (index === 0 && defaults > 0) ? index : [],
  );
  const settings = rows.flatMap((row) => {
    // A `|` in inline code has split a cell, and moved those after it.
    const isShifted = row.slice(0, Math.max(0, defaults)).some(({ content }) => content.text.includes("`"));
    const cell = isShifted ? undefined : row[defaults];
    const [only, other] = row.flatMap(statementsIn).filter(({ subject }) => !subject);
    const stated = cell ? valueAt(cell, 0) : other ? undefined : only?.stated;
    const names = columns.flatMap((column) => (row[column] && nameOpening(row[column], LEADING_NAME)) || []);
    // A row may give a flag, a key and a variable for one setting. Its first name stands for it.
    const name = names.find((at) => !/^-\w$/.test(at.name)) ?? names[0];
    return name ? { ...name, stated: stated ?? name.stated } : [];
  });
  return { settings, title: titles[columns[0] ?? 0] };
}
