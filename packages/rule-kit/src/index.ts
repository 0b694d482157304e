export * from "./answer.ts";
export { BASELINE_FILE, type Baseline, baselineOf, formatBaseline, type KnownPages } from "./baseline/file.ts";
export { knownOn } from "./baseline/match.ts";
export { valueAt } from "./data.ts";
export { digest, fingerprint } from "./digest.ts";
export { type PortMention, portsInDockerfile } from "./dockerfile.ts";
export { joinLines } from "./document/code-block.ts";
export {
  apiDirectiveIn,
  type Include,
  type IncludeForm,
  includesIn,
} from "./document/directives.ts";
export { docstringDocument, docstringProse, mayHoldExamples } from "./document/formats/docstrings.ts";
export { type Document, markdownDocument, type Splice, type Unread } from "./document/formats/document.ts";
export { type Format, formatOf, isConverted, PROSE_FORMATS } from "./document/formats/format.ts";
export { notebookDocument } from "./document/formats/notebook.ts";
export { parseNotebook } from "./document/formats/notebook-json.ts";
export { rstDocument } from "./document/formats/rst.ts";
export { MappedText, type Span } from "./document/mapped-text.ts";
export type {
  CodeBlock,
  CodeLine,
  Comment,
  Heading,
  Link,
  ListItem,
  Page,
  Passage,
  Stretch,
  Table,
} from "./document/page.ts";
export { headingsAbove, textAt } from "./document/page.ts";
export { perPage } from "./document/per-page.ts";
export { parsePage, readPage } from "./document/read.ts";
export { IN_CODE, maskCode, type Sentence, sentenceAt, sentencesIn, sentencesOf } from "./document/sentences.ts";
export {
  type Basis,
  type Claim,
  type Claimed,
  type Closed,
  type Confirmed,
  claim,
  confirmed,
  type Description,
  type Refusal,
  skipped,
} from "./engine/claim.ts";
export {
  type Edit,
  type Finding,
  type Fix,
  insert,
  type Note,
  replace,
  rewriteLines,
  safe,
  safeIf,
  unsafe,
  wholeLine,
} from "./engine/finding.ts";
export { answerForHub, type HubAnswer, type HubName, isHubName, onHub } from "./engine/hub.ts";
export { type JsonSchema, type Option, option, type Values } from "./engine/options.ts";
export { isObserved, type Outcome, outcomesOf } from "./engine/outcome.ts";
export type { DriftContext, RuleContext, ScopeValues } from "./engine/rule.ts";
export { hasShape, matchesScope } from "./engine/scope.ts";
export { switchesOn } from "./engine/switches.ts";
export { defineDriftRule, defineRule, inDeferenceOrder, namesWhatMoved, type Rule } from "./host/define.ts";
export { PAGE_TOO_DEEP, PAGE_TOO_LONG, savedPage } from "./host/page.ts";
export { isOwnRule, type Reported, runTogether, type Together } from "./host/together.ts";
export { type AsideKind, NOT_HERE, NOT_TODAY } from "./intent/aside.ts";
export { guidesIncluding } from "./intent/included-files.ts";
export {
  asideAt,
  asideOfBlock,
  asideOfRemark,
  asideOfSection,
  isAboutChange,
  type PageInRepo,
} from "./intent/intent.ts";
export { partAt, sectionAt, stretchAt } from "./intent/outline.ts";
export { type Purpose, purposeOf } from "./intent/purpose.ts";
export { fileShownBy } from "./intent/shown-files.ts";
export { standIn } from "./intent/stand-ins.ts";
export { enoughResolve, isPointedAt, namingAt } from "./intent/ties.ts";
export {
  ajv2019Library,
  ajv2020Library,
  ajvLibrary,
  diffLibrary,
  jsoncLibrary,
  tomlLibrary,
  yamlLibrary,
} from "./libraries.ts";
export { likenessOf, type Match, matchUp, phrasesOf, type Slot, sharedCount, slotsOf, wordsOf } from "./likeness.ts";
export { limits } from "./limits.ts";
export { append, cached, groupBy, once } from "./maps.ts";
export { cite, closestFirst, code, didYouMean, listOf, printable } from "./message.ts";
export { OptionError } from "./option-error.ts";
export { isBefore } from "./roles/releases.ts";
export { type Role, roleOf } from "./roles/role.ts";
export { isInSubmodule } from "./roles/submodules.ts";
export { BUILDER_NAMES, type BuilderName, builderAround, mkdocsRoot, siteConfigIn } from "./site-configs.ts";
export { escapeRegExp, foldName, nearest, sharedWords } from "./spelling.ts";
export { withinTimeLimit } from "./time-limit.ts";
export type { Change } from "./workspace/change.ts";
export { LEFT_OUT } from "./workspace/checkout.ts";
export { pastSizeLimit } from "./workspace/disk.ts";
export { type Evidence, Recall, restoreEvidence, type StoredEvidence, storeEvidence } from "./workspace/evidence.ts";
export { checkoutAround, git } from "./workspace/git.ts";
export { matchesGlob } from "./workspace/globs.ts";
export { homesIn, identityOf, normalSlug } from "./workspace/home.ts";
export type { Memo } from "./workspace/memory.ts";
export {
  folderOf,
  foldersAbove,
  isInside,
  isTestFile,
  isWithin,
  joinPath,
  leavesRepo,
  nameOf,
  slashedPath,
} from "./workspace/paths.ts";
export { query } from "./workspace/query.ts";
export { NEVER_WALKED, type Repo, UNTRACKED } from "./workspace/repo.ts";
export { findRoot } from "./workspace/root.ts";
export { type Read, type Unchecked, uncheckedBehind } from "./workspace/unread.ts";
export { openRepo, Workspace } from "./workspace/workspace.ts";
export { parseYaml } from "./yaml.ts";
