import { type Declared, normalizeName, type Place, type Project, projectsOf } from "@internal/python-model";
import {
  type Answer,
  absent,
  type Claim,
  type Closed,
  claim,
  closestFirst,
  code,
  type Description,
  didYouMean,
  type Edit,
  found,
  listOf,
  NOT_TODAY,
  perPage,
  type Refusal,
  type Repo,
  safe,
  standIn,
  unknown,
} from "@internal/rule-kit";
import { isMentioned } from "../../evidence/projects.ts";
import { manifestRefusal } from "../../evidence/python-manifests.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { type Directory, valuesOf, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import { isStated, NOT_RUN_HERE } from "../paths/mention.ts";
import { type Install, installsOf, type Selection } from "./install.ts";

/** How a command asks for an extra or a group. */
export interface Request {
  readonly word: Word;
  readonly of: Selection["of"];
  readonly tool: Install["tool"];
  /** Where the reader stands, if that is what picks the project. */
  readonly directory: Directory | undefined;
  /** What to write instead when the name is of the other kind. */
  readonly otherwise: { readonly advice: string; readonly fix?: Edit | undefined };
}

/** What the likeliest project has: the name in a table for another tool, the name as the other kind, or other names. */
interface Lack extends Closed {
  readonly project: Project;
  readonly has: "other tool" | "other kind" | "other names";
}

const NOUNS = { extra: "extra", group: "dependency group", either: "extra or dependency group" };
const TOOLS = { pip: "pip", uv: "uv", poetry: "Poetry", pdm: "PDM" };
const TOML_KEY = /^\s*["']?([\w.-]{1,100})["']?\s*=\s*\[|^\[tool\.poetry\.group\.([\w-]{1,100})/;

/** Holds a name against every project that the command may mean. The first is the likeliest. */
export function declaredClaim(
  request: Request,
  projects: readonly Project[],
  { page, repo }: PathContext,
): Claim | Refusal | undefined {
  const { word, directory } = request;
  const answer = lookUpName(request, projects);
  const broken = answer.kind === "found" ? undefined : projects.find(({ unread }) => unread);
  if (broken) return manifestRefusal(repo, broken.folder, word.span);
  // Without a `cd`, the page may have sent the reader to another project in words alone.
  const mayBeElsewhere = directory !== undefined && !isStated(directory);
  const hasName = (project: Project) => tablesOf(project, request.of).some((table) => placeOf(table, word.value));
  return claim({
    kind: "extra or group",
    basis: "form",
    at: word.span,
    answer,
    rival() {
      if (directory && namesMadeOn(page, repo).has(normalizeName(word.value))) return "the page declares it";
      const other =
        mayBeElsewhere && projectsOf(repo).find((project) => hasName(project) && isMentioned(project, page));
      return other ? `the page may mean the project in ${code(`${other.folder}/`)}` : undefined;
    },
    asides: mayBeElsewhere ? NOT_RUN_HERE : NOT_TODAY,
    describe: (lack) => describeLack(request, lack, projects),
  });
}

function lookUpName(request: Request, projects: readonly Project[]): Answer<Closed, Lack> {
  const { word, of } = request;
  const visible = projects.flatMap((project) =>
    tablesOf(project, of).filter((table) => table === project.extras || !otherReaderOf(project, request)),
  );
  const [place] = visible.flatMap((table) => placeOf(table, word.value) ?? []);
  if (place) return found({ place });
  const [project] = projects;
  if (!project) return unknown("it is not known to be a project of this repo's");
  if (word.placeholder || /[^\w.-]/.test(word.value) || standIn(word.value, "package"))
    return unknown("it looks like a placeholder");
  if (projects.some((each) => tablesOf(each, of).some(({ complete }) => !complete)))
    return unknown("the project's build computes these names");

  const asGroup = placeOf(project.groups, word.value);
  const isHidden = otherReaderOf(project, request) !== undefined;
  if (asGroup && isHidden && of !== "extra") return absent({ project, place: asGroup, has: "other tool" });
  const asOther = of !== "extra" ? placeOf(project.extras, word.value) : !isHidden && asGroup;
  return absent(
    asOther
      ? { project, place: asOther, has: "other kind" }
      : { project, place: tablesOf(project, of)[0].place, has: "other names" },
  );
}

function describeLack(request: Request, { project, has }: Lack, projects: readonly Project[]): Description {
  const { word, of, tool, otherwise } = request;
  const folder = `${project.folder || "."}/`;
  const lack = `${project.name ? code(project.name) : `The project in ${code(folder)}`} has no ${NOUNS[of]} ${code(word.value)}`;
  const fault = `no ${NOUNS[of]} of ${project.name ?? folder}`;
  if (has === "other tool") {
    const reader = TOOLS[otherReaderOf(project, request) ?? tool];
    return { message: `${lack} for ${TOOLS[tool]}: it is in a table that only ${reader} reads`, fault };
  }
  if (has === "other kind") {
    const isSure = projects.every(({ extras, groups }) => placeOf(of === "extra" ? groups : extras, word.value));
    const message = `${lack}; that is ${of === "extra" ? "a dependency group" : "an extra"}`;
    return { message, hint: `, ${otherwise.advice}`, fault, fix: isSure ? safe(otherwise.fix) : undefined };
  }
  const known = tablesOf(project, of).flatMap(({ entries }) => [...entries.keys()]);
  return {
    message: lack,
    // One letter makes a short name another word: `cpu` is no slip for `gpu`.
    hint:
      (word.value.length > 3 && didYouMean(word.value, known)) ||
      `; it has ${listOf(closestFirst(word.value, known).map(code)) || "none"}`,
    fault,
  };
}

function placeOf({ entries }: Declared, name: string): Place | undefined {
  return [...entries].find(([entry]) => normalizeName(entry) === normalizeName(name))?.[1];
}

function tablesOf({ extras, groups }: Project, of: Selection["of"]): [Declared, ...Declared[]] {
  return of === "either" ? [extras, groups] : of === "extra" ? [extras] : [groups];
}

/** The one tool that reads a group of this name, if the command is another tool's. */
function otherReaderOf({ toolGroups }: Project, { word, tool }: Request): Install["tool"] | undefined {
  const reader = toolGroups.get(normalizeName(word.value));
  return reader === tool ? undefined : reader;
}

/** The extras and groups that the page has the reader declare, in a TOML block or with `add`. */
const namesMadeOn = perPage((page, repo: Repo): ReadonlySet<string> => {
  const shown = page.blocks
    .filter(({ language }) => language === "toml")
    .flatMap(({ lines }) => lines.map(({ text }) => TOML_KEY.exec(text)?.slice(1).join("") ?? ""));
  const added = commandsOf(page, repo)
    .flatMap(installsOf)
    .flatMap(({ adds, flags }) => (adds ? valuesOf(flags, "--group", "-G", "--optional") : []));
  return new Set([...shown, ...added.map(({ value }) => value)].map(normalizeName));
});
