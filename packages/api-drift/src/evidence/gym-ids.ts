import {
  argumentOf,
  constantIn,
  dottedName,
  nodesIn,
  sourceFile,
  sourcesUnder,
  type syntax,
} from "@internal/python-model";
import { foundValue, type Place, query } from "@internal/rule-kit";
import { ANY } from "./tasks/tasks.ts";

export interface Registration {
  /** It has `ANY` for each part that is computed. */
  readonly id: string;
  readonly place: Place;
}

const REGISTER = /^(?:(?:gym\w*\.)?(?:envs\.)?(?:registration\.)?)register$/;

/** The ids that the source under a folder gives to Gym's `register`, or to anything that takes an entry point with one. */
export const gymIdsUnder = query("gym ids", (repo, folder: string): Registration[] =>
  sourcesUnder(repo, folder).flatMap((path) => {
    const text = foundValue(repo.readLoosely(path)) ?? "";
    const importsGym = /^\s*(?:from|import) gym/m.test(text);
    if (!text.includes("entry_point") && !(importsGym && text.includes("register"))) return [];
    const file = foundValue(sourceFile(repo, path));
    if (!file) return { id: ANY, place: { path } };
    return nodesIn(file.body, "call").flatMap((call) => {
      const takesEntryPoint = argumentOf(call, "entry_point") && (importsGym || argumentOf(call, "id"));
      if (!takesEntryPoint && !(importsGym && REGISTER.test(dottedName(call.callee) ?? ""))) return [];
      return { id: spellingOf(argumentOf(call, "id", 0), file.body), place: file.placeOf(call.start) };
    });
  }),
);

function spellingOf(id: syntax.Expression | undefined, body: syntax.Body): string {
  const parts = id?.kind === "fstring" ? id.parts : [constantIn(body, id)];
  return parts.map((part) => (typeof part === "string" ? part : ANY)).join("");
}
