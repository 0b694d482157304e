/** Input past these is refused with a message. docs/limits.md states them for users. */
export const limits = {
  pageCharacters: 2_000_000,
  pageNesting: 500,
  blockCharacters: 200_000,
  frontMatterCharacters: 50_000,
  fileBytes: 4_000_000,
  searchedBytes: 100_000_000,
  notebookBytes: 100_000_000,
  notebookNesting: 1000,
  yamlAliases: 100,
  dataNesting: 100,
  globCharacters: 1000,
  patternMilliseconds: 1000,
  optionValues: 100_000,
  pageOptionCharacters: 10_000,
} as const;
