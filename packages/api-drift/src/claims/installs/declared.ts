import { type Declared, normalizeName, type Place, type Project } from "@internal/python-model";
import { cite, code, didYouMean, type Edit, listOf, safe, standIn, type Verdict, verdict } from "@internal/rule-kit";
import type { Word } from "../../languages/shell/index.ts";
import type { Install, Selection } from "./install.ts";

/** How a command asks for an extra or a group. */
export interface Request {
  readonly word: Word;
  readonly of: Selection["of"];
  readonly tool: Install["tool"];
  /** What to write instead when the name is of the other kind. */
  readonly otherwise: { readonly advice: string; readonly fix?: Edit | undefined };
}

const NOUNS = { extra: "extra", group: "dependency group", either: "extra or dependency group" };
const TOOLS = { pip: "pip", uv: "uv", poetry: "Poetry", pdm: "PDM" };

export const titleOf = ({ name, folder }: Project): string =>
  name ? code(name) : `The project in ${code(`${folder || "."}/`)}`;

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

export const declares = (project: Project, { word, of }: Request): boolean =>
  tablesOf(project, of).some((table) => placeOf(table, word.value));

/** Holds a name against every project that the command may mean. The first is the likeliest. */
export function judgeDeclared(request: Request, projects: readonly Project[]): Verdict {
  const { word, of, tool, otherwise } = request;
  const name = code(word.value);
  const tables = projects.flatMap((project) => tablesOf(project, of));
  const visible = projects.flatMap((project) =>
    tablesOf(project, of).filter((table) => table === project.extras || !otherReaderOf(project, request)),
  );
  const [place] = visible.flatMap((table) => placeOf(table, word.value) ?? []);
  if (place) return verdict.checked(word.span, `The ${NOUNS[of]} ${name} is declared ${cite(place)}`);
  const leftAlone = (why: string) => verdict.unknown(word.span, `${name} is not checked: ${why}`);
  const [project] = projects;
  if (!project) return leftAlone("it is not known to be a project of this repo's");
  if (word.placeholder || /[^\w.-]/.test(word.value) || standIn(word.value, "package"))
    return leftAlone("it looks like a placeholder");
  if (tables.some(({ complete }) => !complete)) return leftAlone("the project's build computes these names");
  const lack = `${titleOf(project)} has no ${NOUNS[of]} ${name}`;
  const fault = `no ${NOUNS[of]} of ${project.name ?? `${project.folder || "."}/`}`;
  const reader = otherReaderOf(project, request);
  const hidden = reader && of !== "extra" && placeOf(project.groups, word.value);
  if (hidden) {
    return verdict.wrong(
      word.span,
      `${lack} for ${TOOLS[tool]}: it is in a table that only ${TOOLS[reader]} reads ${cite(hidden)}`,
      { fault },
    );
  }
  const other = of === "extra" ? "group" : "extra";
  const mistaken = placeOf(tablesOf(project, other)[0], word.value);
  if (mistaken && !(reader && other === "group")) {
    const isSure = projects.every((candidate) => placeOf(tablesOf(candidate, other)[0], word.value));
    return verdict.wrong(
      word.span,
      `${lack}; that is ${other === "extra" ? "an" : "a"} ${NOUNS[other]} ${cite(mistaken)}, ${otherwise.advice}`,
      { fault, fix: isSure ? safe(otherwise.fix) : undefined },
    );
  }
  const known = tablesOf(project, of).flatMap(({ entries }) => [...entries.keys()]);
  const listing = known.length > 0 ? `it has ${listOf(known.map(code))}` : "it has none";
  return verdict.wrong(
    word.span,
    `${lack}; ${listing} ${cite(tablesOf(project, of)[0].place)}${didYouMean(word.value, known)}`,
    { fault },
  );
}
