export { BASELINE_FILE, type Baseline, baselineOf, formatBaseline } from "./baseline/file.ts";
export { valueAt } from "./data.ts";
export { ajv2019Library, ajv2020Library, ajvLibrary, tomlLibrary, yamlLibrary } from "./libraries.ts";
export { limits } from "./limits.ts";
export { append, cached, groupBy } from "./maps.ts";
export { cite, code, didYouMean, listOf } from "./message.ts";
export { MappedText, type Span } from "./page/mapped-text.ts";
export type {
  CodeBlock,
  CodeLine,
  Comment,
  Heading,
  HtmlTag,
  Link,
  ListItem,
  Page,
  Passage,
  Stretch,
  Table,
} from "./page/page.ts";
export { headingsAbove, textAt } from "./page/page.ts";
export { readPage } from "./page/read.ts";
export type { PathKind } from "./repo/disk.ts";
export { folderOf, foldersAbove, joinPath, matchesGlob, nameOf } from "./repo/paths.ts";
export { openRepo, type Repo } from "./repo/repo.ts";
export { findRoot } from "./repo/root.ts";
export {
  defineRule,
  OptionError,
  type Rule,
  type RuleContext,
  type ScopeValues,
} from "./rule/define.ts";
export { type Edit, type Finding, insert, type Note, replace, rewriteLines, wholeLine } from "./rule/finding.ts";
export { type Given, type JsonSchema, type Option, option, type Values } from "./rule/options.ts";
export { isObserved, type Outcome, outcomesOf } from "./rule/outcome.ts";
export { escapeRegExp, nearest } from "./spelling.ts";
export { type ParsedYaml, parseYaml } from "./yaml.ts";
