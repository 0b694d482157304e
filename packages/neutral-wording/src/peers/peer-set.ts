import { cached, IN_CODE, option, type Page, type Repo, type Stretch, type Values } from "@internal/rule-kit";
import { type MaskedSentence, maskedSentences } from "../prose/sentence.ts";
import { Spellings } from "../prose/spellings.ts";
import { offeredSets } from "./documented.ts";
import { KINDS, type Kind, membersOf } from "./kinds.ts";

const NAME = { type: "string", minLength: 1 };

export const peerSetFields = {
  members: option.custom<readonly (string | readonly string[])[]>(
    "The peers. Each is a name, or a list of its spellings with the name first.",
    { type: "array", minItems: 2, items: { ...NAME, type: ["string", "array"], minItems: 1, items: NAME } },
  ),
  topics: option.strings("More words for the whole project, or for the job that the peers do.", []),
};

export type PeerSetOptions = Values<typeof peerSetFields>;

export interface Mention extends Stretch {
  readonly peer: string;
  readonly sentence: MaskedSentence;
}

/** These apply to any repo, but only on a page that itself offers two of their members. */
const COMMON = ["clouds", "model vendors"];

const built = new Map<string, PeerSet>();

/** The sets that a page speaks of: the configured ones, and those that the repo offers and that share no member with them. */
export function peersOn(
  page: Page,
  repo: Repo,
  configured: Readonly<Record<string, PeerSetOptions>>,
  discovers: boolean,
) {
  const sets: { set: PeerSet; fewest: number }[] = [];
  function add(name: string, options: PeerSetOptions, fewest: number, isConfigured = false): void {
    const set = cached(built, JSON.stringify([name, options]), () => new PeerSet(name, options));
    if (isConfigured || !sets.some((other) => other.set.sharesPeerWith(set.peers))) sets.push({ set, fewest });
  }
  for (const [name, options] of Object.entries(configured)) add(name, options, 0, true);
  for (const [name, members] of Object.entries(discovers ? offeredSets(repo) : {}))
    add(name, { members, topics: [] }, 0);
  for (const [name, kind] of Object.keys(configured).length > 0 ? [] : Object.entries(KINDS))
    if (COMMON.includes(name)) add(name, { members: membersOf(kind), topics: [] }, 2);

  return sets.flatMap(({ set, fewest }) => {
    const mentions = set.mentionsOn(page);
    const isLinked = () => page.links.some(({ target }) => set.namedInCode(target).length > 0);
    const isOn = mentions.length > 0 ? new Set(mentions.map(({ peer }) => peer)).size >= fewest : !fewest && isLinked();
    return isOn ? { set, mentions } : [];
  });
}

/** Products that the docs should treat alike. */
export class PeerSet {
  readonly name: string;
  readonly peers: readonly string[];
  readonly spellings: readonly string[];
  readonly members: readonly (readonly string[])[];
  readonly topics: readonly string[];
  /** What is known of such products, if a member is a well-known one. */
  readonly kind: Kind | undefined;
  readonly #finder: Spellings<string>;

  constructor(name: string, { members, topics }: PeerSetOptions) {
    const spelled = members.map((member) => [member].flat());
    this.name = name;
    this.peers = spelled.flatMap((all) => all.slice(0, 1));
    this.spellings = spelled.flat();
    this.members = spelled;
    this.topics = topics;
    this.#finder = new Spellings(spelled.flatMap((all) => all.map((one) => [one, all[0] ?? one] as const)));
    this.kind = Object.values(KINDS).find((kind) => this.sharesPeerWith(membersOf(kind).flat()));
  }

  sharesPeerWith(names: readonly string[]): boolean {
    return names.some((name) => this.spellings.includes(name));
  }

  /** The peers in a path, an address or code, where letter case and punctuation mean nothing. */
  namedInCode(text: string): string[] {
    return this.namedIn(text.replace(/[-_./]|(?<=[a-z]{3})(?=[A-Z][a-z])/g, " "), { anyCase: true });
  }

  /** The peers that a title names. A file name has no letter case to go by. */
  namedIn(title: string, { anyCase = false } = {}): string[] {
    return this.#finder.findIn(title).flatMap(({ named, exact }) => (exact || anyCase ? named : []));
  }

  mentionsOn(page: Page): Mention[] {
    return page.prose
      .filter(({ content }) => this.#finder.occurIn(content.text))
      .flatMap(maskedSentences)
      .flatMap((sentence) => this.#mentionsIn(sentence));
  }

  /** Inline code is a mention when it is the name and nothing else, as a package is written. */
  #mentionsIn(sentence: MaskedSentence): Mention[] {
    const inCode = (at: number) => sentence.masked[at] === IN_CODE;
    return this.#finder
      .findIn(sentence.text)
      .filter(({ start, end, exact }) => (inCode(start) ? !inCode(start - 1) && !inCode(end) : exact))
      .map(({ start, end, named }) => ({ start, end, peer: named, sentence }));
  }
}
