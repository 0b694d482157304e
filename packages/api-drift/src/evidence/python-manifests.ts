import { projectsAround } from "@internal/python-model";
import { cite, code, type Refusal, type Repo, type Span } from "@internal/rule-kit";

/**
 * The finding for a claim that needed the projects around `folder`, if a build file of theirs does not parse.
 * A page shows it once, however many claims and rules give it.
 */
export function manifestRefusal(repo: Repo, folder: string, at: Span): Refusal | undefined {
  const [unread] = projectsAround(repo, folder).flatMap(({ unread }) => (unread && !unread.isTemplate ? unread : []));
  if (!unread) return undefined;
  const { place } = unread;
  const why = `${code(place.path)} ${unread.why}${place.line ? ` ${cite(place)}` : ""}`;
  return { at, why, fault: "build file is not read", subject: place.path, shared: true };
}
