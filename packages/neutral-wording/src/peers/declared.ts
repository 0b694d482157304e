import { foldName, type Heading, headingsAbove, once, type Page } from "@internal/rule-kit";
import { frontMatterTitle, isWorkedExample, quotedPassages, titleHeading, whyPast } from "../prose/genre.ts";
import { COMPARING } from "../stance/act.ts";
import type { Endorsement } from "./endorsement.ts";
import type { PeerSet } from "./peer-set.ts";

/** Which peers a page and its sections say that they are about. */
export class Declarations {
  readonly #page: Page;
  readonly #title: Heading | undefined;
  readonly #byName: readonly string[];
  readonly #byHeading: ReadonlyMap<Heading, readonly string[]>;
  readonly #quoted: ReadonlySet<unknown>;
  readonly #compared: () => ReadonlySet<string>;

  constructor(page: Page, set: PeerSet) {
    const path = page.located ? page.path.replace(/[-_./]/g, " ") : "";
    this.#page = page;
    this.#compared = once(() => comparedIn(page, set));
    this.#title = titleHeading(page);
    this.#byName = [...set.namedIn(frontMatterTitle(page)), ...set.namedIn(path, { anyCase: true })];
    this.#byHeading = new Map(page.headings.map((heading) => [heading, [...new Set(set.namedIn(heading.text))]]));
    this.#quoted = quotedPassages(page);
  }

  /** Whether the section speaks for the project as a whole, today. */
  isGeneral(section: Heading | undefined): boolean {
    const named =
      this.#byName.length > 0 || [this.#title, ...headingsAbove(section)].some((one) => this.#peersOf(one).length > 0);
    return !named && !isWorkedExample(this.#page, section) && !whyPast(this.#page, section);
  }

  /**
   * Why the place of a claim excuses it. A page about one peer may say what it likes of that peer. A section of a
   * general page may tell its readers to use its peer, but a ranking there still speaks for the project.
   */
  excuse({ mention: { peer, sentence }, act }: Endorsement): string | undefined {
    const { passage } = sentence;
    const isOwn = (heading: Heading | undefined) => passage.kind === "heading" && heading === passage.section;
    const declares = (heading: Heading | undefined) => !isOwn(heading) && this.#peersOf(heading).includes(peer);
    if (this.#quoted.has(passage)) return "it is a quotation";
    if (passage.cell?.table.rows[passage.cell.row]?.[0]?.codeSpans[0]?.start === 0 && passage.cell.column > 0)
      return "the row describes a setting";
    const header = passage.cell?.row ? passage.cell.table.rows[0]?.[passage.cell.column] : undefined;
    if (header && act === "requires" && foldName(header.content.text).startsWith(foldName(peer)))
      return "the column is about this peer";
    if (this.#compared().has(peer)) return "the page compares it with its peers";
    const past = whyPast(this.#page, passage.section);
    if (past) return past;
    if (this.#byName.includes(peer) || (declares(this.#title) && this.#peersOf(this.#title).length === 1)) {
      return "the page is about this peer";
    }
    if (COMPARING.has(act)) return undefined;
    if (headingsAbove(passage.section).some(declares)) return "the section is about this peer";
    return (act === "requires" || act === "defaults") && isWorkedExample(this.#page, passage.section)
      ? "it is said of one example"
      : undefined;
  }

  #peersOf(heading: Heading | undefined): readonly string[] {
    return (heading && this.#byHeading.get(heading)) ?? [];
  }
}

/** The peers that a table's header names together with another peer. */
function comparedIn({ tables }: Page, set: PeerSet): Set<string> {
  return new Set(
    tables.flatMap(({ rows: [header = []] }) => {
      const named = new Set(header.flatMap(({ content }) => set.namedInCode(content.text)));
      return named.size > 1 ? [...named] : [];
    }),
  );
}
