import {
  absent,
  type Claimed,
  claim,
  code,
  confirmed,
  type Description,
  onHub,
  type Page,
  type Repo,
  replace,
  skipped,
  unsafe,
} from "@internal/rule-kit";
import { folded, type Mention } from "./mentions.ts";

const NOUNS = { model: "model", dataset: "dataset", space: "Space", subdomain: "Space" };

/** A Space at any other stage runs, is on its way there, or sleeps until someone visits it. */
const BROKEN = new Map([
  ["PAUSED", "is paused"],
  ["BUILD_ERROR", "has a build error"],
  ["RUNTIME_ERROR", "has a runtime error"],
  ["CONFIG_ERROR", "has a config error"],
  ["NO_APP_FILE", "has no app file"],
]);

export function hubClaim({ id, kinds, at, needsApp, call }: Mention, page: Page, repo: Repo): Claimed {
  const refuted = (description: Description) =>
    claim({
      kind: call ? "Hub id in a call" : "Hub address",
      basis: "form",
      at,
      answer: absent({ place: { path: page.path } }),
      describe: () => ({ subject: id, ...description }),
    });
  const answers = kinds.map((kind) => onHub({ kind, id: kind === "subdomain" ? folded(id) : id }));
  const answer = answers.find(({ kind }) => kind === "found") ?? answers.find(({ kind }) => kind === "unknown");
  if (answer?.kind === "unknown") {
    repo.noteUnread(page.path, answer.why);
    return skipped(at, answer.why);
  }
  const [noun, ...others] = new Set(kinds.map((kind) => NOUNS[kind]));
  const what = others.length > 0 ? "repo" : noun;
  if (answer?.kind !== "found") {
    const name = kinds[0] === "subdomain" ? `at ${code(`${id}.hf.space`)}` : code(id);
    return refuted({ message: `The Hub has no public ${what} ${name}`, fault: "not public" });
  }
  const { id: today, stage = "" } = answer.value;
  const trouble = needsApp && BROKEN.get(stage);
  if (trouble) return refuted({ message: `The Space ${code(today)} ${trouble}`, fault: "not running" });
  const isBySubdomain = kinds[answers.indexOf(answer)] === "subdomain";
  if (isBySubdomain || today.toLowerCase() === id.toLowerCase()) return confirmed(at, {});
  const message = `The ${what} ${code(id)} has moved to ${code(today)}`;
  return refuted({ message, fault: "moved", fix: unsafe([replace(at, today)]) });
}
