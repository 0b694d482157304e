import { option, type Page, type Stretch, type Values } from "@internal/rule-kit";
import { IN_CODE, type Sentence, sentencesOf } from "../prose/sentence.ts";
import { Spellings } from "../prose/spellings.ts";

const NAME = { type: "string", minLength: 1 };

export const peerSetFields = {
  members: option.custom<readonly (string | readonly string[])[]>(
    "The peers. Each is a name, or a list of its spellings with the name first.",
    { type: "array", minItems: 2, items: { ...NAME, type: ["string", "array"], minItems: 1, items: NAME } },
  ),
  topics: option.strings("More words for the whole project, or for the job that the peers do.", []),
  onlyWhereCompared: option.boolean("Check only the pages that name two or more of the peers.", false),
};

export type PeerSetOptions = Values<typeof peerSetFields>;

export interface Mention extends Stretch {
  readonly peer: string;
  readonly sentence: Sentence;
}

/** Products that the docs should treat alike. */
export class PeerSet {
  readonly peers: readonly string[];
  readonly #spellings: Spellings<string>;

  private constructor({ members }: PeerSetOptions) {
    const spellings = members.map((member) => [member].flat());
    this.peers = spellings.flatMap((all) => all.slice(0, 1));
    this.#spellings = new Spellings(spellings.flatMap((all) => all.map((one) => [one, all[0] ?? one] as const)));
  }

  static readonly #built = new WeakMap<PeerSetOptions, PeerSet>();

  static of(options: PeerSetOptions): PeerSet {
    const set = PeerSet.#built.get(options) ?? new PeerSet(options);
    PeerSet.#built.set(options, set);
    return set;
  }

  /** The peers that a title names. A file name has no letter case to go by. */
  namedIn(title: string, { anyCase = false } = {}): string[] {
    return this.#spellings.findIn(title).flatMap(({ named, exact }) => (exact || anyCase ? named : []));
  }

  mentionsOn(page: Page): Mention[] {
    return page.prose
      .filter(({ content }) => this.#spellings.occurIn(content.text))
      .flatMap(sentencesOf)
      .flatMap((sentence) => this.#mentionsIn(sentence));
  }

  /** Inline code is a mention when it is the name and nothing else, as a package is written. */
  #mentionsIn(sentence: Sentence): Mention[] {
    const inCode = (at: number) => sentence.masked[at] === IN_CODE;
    return this.#spellings
      .findIn(sentence.text)
      .filter(({ start, end, exact }) => (inCode(start) ? !inCode(start - 1) && !inCode(end) : exact))
      .map(({ start, end, named }) => ({ start, end, peer: named, sentence }));
  }
}
