import type { Configuration, Rule } from "markdownlint";

/** What a published package hands to the command. */
export interface Preset {
  /** Of the package, and of its command. */
  readonly name: string;
  readonly version: string;
  readonly rules: readonly Rule[];
  /** What `NAME/config` holds. It applies where a repo's configs do not load the rules. */
  readonly config: Configuration;
  /** The rules of each package that is built in, by the name that `customRules` gives it. They need no install. */
  readonly packages: ReadonlyMap<unknown, readonly Rule[]>;
}

export const namesAndTags = ({ rules }: Preset): string[] => [
  ...rules.flatMap(({ names }) => names),
  ...new Set(rules.flatMap(({ tags }) => tags)),
];

/** Whether the preset has a rule of this name. A config may have loaded it from elsewhere. */
export const hasRule = ({ rules }: Preset, [name]: readonly string[]): boolean =>
  rules.some(({ names }) => names[0] === name);
