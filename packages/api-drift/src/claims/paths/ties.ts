import { type Claim, isPointedAt, nameOf } from "@internal/rule-kit";
import {
  hasExtension,
  isCode,
  isEveryday,
  isLayoutFolder,
  isReadersScript,
  isSource,
  isTemplate,
} from "../../evidence/file-names.ts";
import { isRecased, type Move } from "../../evidence/moved-paths.ts";
import { type Gap, isPresent, otherTemplate, respelling } from "../../evidence/paths.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { names, programOf } from "../../languages/shell/index.ts";
import type { PathContext } from "./context.ts";
import { isStated, type Mention } from "./mention.ts";

// Most paths that a repo lacks are the reader's, a tool's or another project's. A tie shows that one is this repo's.

/** A mention of a path that the repo lacks. */
export interface Missing extends Mention {
  readonly gap: Gap;
  /** The one place in the repo that has the name. Asking indexes the whole repo. */
  move(): Move | undefined;
}

type Tie = Pick<Claim, "kind" | "basis"> & { holds(missing: Missing, context: PathContext): boolean };

/** Each tie is a kind of claim. The first that holds counts. */
export const TIES: readonly Tie[] = [
  { kind: "path that a command needs", basis: "form", holds: isNeeded },
  { kind: "folder that the next command needs", basis: "form", holds: isLostProject },
  { kind: "template in a folder that is gone", basis: "form", holds: isLostTemplate },
  { kind: "path in another letter case", basis: "named", holds: isMiscased },
  { kind: "path that has moved", basis: "inferred", holds: hasMoved },
  { kind: "path with a near name", basis: "inferred", holds: hasNearName },
  { kind: "file beside one that the page names", basis: "inferred", holds: hasNeighbour },
  { kind: "file that a sentence points to", basis: "inferred", holds: isPointedTo },
  { kind: "file in a folder that is gone", basis: "inferred", holds: isInLostFolder },
  { kind: "bare file name in a README's command", basis: "inferred", holds: isBareInput },
];

/** Folders that the reader's own project has too. */
const COMMON_FOLDERS = names(`
  src app lib test tests unit integration e2e docs config configs data static templates utils .github workflows`);
/** Folders that a page about this repo can only mean as this repo's, even when they are gone. */
const REPO_FOLDERS = names("examples example scripts tests docs tools benchmarks notebooks docker");
/** Files that a command reads by name, each with the language of a block that would show the reader's own. */
const BUILD_INPUTS = [
  [/requirements/, "requirements"],
  [/Dockerfile/, "dockerfile"],
  [/compose\b.*\.ya?ml$/, "yaml"],
] as const;

/** Whether the part of a path that exists could be in any project. */
export const isInCommonFolder = ({ parent }: Gap): boolean =>
  parent.split("/").every((name) => COMMON_FOLDERS.has(name));

const isCommitted = ({ path }: Gap) => isSource(nameOf(path)) || isTemplate(nameOf(path));

const looksLikePath = ({ gap, word }: Missing) => hasExtension(nameOf(gap.path)) || word.value.endsWith("/");

/** The path starts in one of the repo's folders, or a `cd` has just said where it starts. */
function isNeeded(missing: Missing, context: PathContext): boolean {
  const { role, directory, gap, move } = missing;
  if (role !== "input") return false;
  if (gap.depth === 0) return isStated(directory) && (isCommitted(gap) || isSlip(gap, context) || move() !== undefined);
  return context.inRepo || isStated(directory) || !(isInCommonFolder(gap) && isReadersScript(nameOf(gap.path)));
}

/** A `cd` to a missing folder may mean the reader's clone, unless that lacks what the next command needs. */
function isLostProject(missing: Missing, context: PathContext): boolean {
  const { needs, directory, word, gap } = missing;
  const { page, repo, inRepo } = context;
  if (!needs || !inRepo || directory.kind !== "repo" || startsWithClone(gap, context)) return false;
  const isAtHand = directory.paths.some((folder) => needs.some((name) => repo.has(folder, name)));
  if ((isAtHand && !directory.stated) || needs.every((name) => repo.named(name).length === 0)) return false;
  // A link or an earlier command that has the name may be where the folder comes from.
  const [head = ""] = gap.missing;
  const isNamed = (text: string) => text.split(/[/=]|\.(?:git|zip|tar)\b/).includes(head);
  const earlier = commandsOf(page, repo).filter(({ words }) => (words[0]?.span.line ?? 0) <= word.span.line);
  return (
    !page.links.some(({ target }) => target.includes("://") && isNamed(target)) &&
    !earlier.some(({ words }) => programOf(words) !== "cd" && words.some(({ value }) => isNamed(value)))
  );
}

/** A template is committed, so no command has made its folder. */
function isLostTemplate({ gap, role }: Missing, context: PathContext): boolean {
  const isInFolder = gap.missing.length > 1 && isTemplate(nameOf(gap.path));
  return role === "input" && context.inRepo && isInFolder && !startsWithClone(gap, context);
}

/** Whether the rest of the path is in the repo, after a first name that may be that of the reader's clone. */
function startsWithClone({ missing: [head = "", ...rest] }: Gap, { repo }: PathContext): boolean {
  return rest.length > 0 && !isLayoutFolder(head) && isPresent(repo, rest.join("/"));
}

function isMiscased(missing: Missing): boolean {
  const { gap, role, move } = missing;
  const moved = gap.depth + gap.missing.length > 1 && (role === "input" || looksLikePath(missing)) && move();
  return !!moved && isRecased(gap, moved);
}

function hasMoved(missing: Missing, { inRepo }: PathContext): boolean {
  const { gap, role, move } = missing;
  const [head = "", inside] = gap.missing;
  // Any other first name may be that of the reader's clone.
  if (gap.depth === 0) return role === "input" && !!inside && isLayoutFolder(head) && move()?.sameness === "same";
  const moved = move();
  if (!moved || !(moved.strong || looksLikePath(missing))) return false;
  return moved.sameness === "same" || (inRepo && moved.sameness === "namesake");
}

function hasNearName({ gap, word }: Missing, context: PathContext): boolean {
  if (otherTemplate(context.repo, gap)) return true;
  return gap.depth > 0 && (isCommitted(gap) || word.value.endsWith("/")) && isSlip(gap, context);
}

function isSlip(gap: Gap, { repo }: PathContext): boolean {
  const meant = respelling(repo, gap);
  return meant !== undefined && Math.abs(meant.length - (gap.missing[0] ?? "").length) <= 2;
}

/** The running text of a guide names the reader's files among the repo's, so there only a table counts. */
function hasNeighbour({ gap, role, source }: Missing, { inRepo, citedFolders }: PathContext): boolean {
  const isListed = role === "prose" && (inRepo || (source.kind !== "block" && source.cell !== undefined));
  return isListed && gap.depth > 0 && gap.missing.length === 1 && isCommitted(gap) && citedFolders().has(gap.parent);
}

function isPointedTo({ gap, role, word }: Missing, context: PathContext): boolean {
  const isFileOrFolder = isCommitted(gap) || word.value.endsWith("/");
  return role === "prose" && gap.depth > 0 && isFileOrFolder && isPointedAt(context, word.span);
}

function isInLostFolder({ gap, role, word }: Missing, context: PathContext): boolean {
  const { page, repo, inRepo } = context;
  if (gap.depth > 0 || !isCommitted(gap) || !REPO_FOLDERS.has(gap.missing[0] ?? "")) return false;
  // An inner folder may be a copy of another project, with only part of its files.
  if (role !== "prose") return role === "input" && inRepo && page.folder === "";
  const liesAmongCode =
    !/(?:^|\/)docs?(?:\/|$)/.test(page.folder) && [...repo.list(page.folder).keys()].some(isCodeOrManifest);
  return (inRepo || liesAmongCode) && isPointedAt(context, word.span);
}

const isCodeOrManifest = (name: string) => isCode(name) || name === "package.json" || name === "pyproject.toml";

function isBareInput({ gap, role }: Missing, { page, inRepo, savedScripts }: PathContext): boolean {
  const [name = "", inside] = gap.missing;
  if (role !== "input" || !inRepo || gap.depth > 0 || inside) return false;
  if (isTemplate(name)) return true;
  const [, language] = BUILD_INPUTS.find(([pattern]) => pattern.test(name)) ?? [];
  if (language) return !page.blocks.some((block) => block.language === language);
  return isCode(name) && !isEveryday(name) && !isReadersScript(name) && !savedScripts().has(name);
}
