import { normalizeName, projectsAround } from "@internal/python-model";
import { absent, type Claim, claim, code, found, isBefore } from "@internal/rule-kit";
import type { Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import type { Requirement } from "./requirement.ts";

const LOWEST = /(?:^|,) ?(===?|~=|>=?|@\^?) ?v?(\d+(?:\.\d+)*)/;
const RELEASE = /^v?(\d+(?:\.\d+)*)/;
/** A build that takes its version from a tag leaves one of these in the file. */
const UNSTAMPED = /^0(?:\.0)*$|^0\.0\.1$/;

/** A requirement for a release of the project around the page that is later than its own version. */
export function pinClaim(word: Word, { name, version }: Requirement, { page, repo }: PathContext): Claim | undefined {
  const [, operator = "", wanted] = LOWEST.exec(version) ?? [];
  if (!name || !wanted || word.placeholder) return undefined;
  const project = projectsAround(repo, page.folder).find(
    (each) => normalizeName(each.name ?? "") === normalizeName(name.value),
  );
  const own = RELEASE.exec(project?.version?.text ?? "")?.[1];
  if (!project?.version || !own || UNSTAMPED.test(own)) return undefined;
  const { text, place } = project.version;
  const [major = 0, minor = 0] = own.split(".").map(Number);
  // The docs of a new feature name the release that will have it, before the version is raised.
  const isUpcoming = operator.startsWith(">") && !isBefore(`${major}.${minor + 1}`, wanted);
  return claim({
    kind: "pin of the project",
    basis: "form",
    at: word.span,
    answer: isBefore(own, wanted) ? absent({ place }) : found({ place }),
    rival: () => (isUpcoming ? "it may be the next release" : undefined),
    describe: () => ({
      message: `${code(name.value)} is only at version ${code(text)}, so there is no ${wanted} to install`,
      fault: "pin above the project's version",
    }),
  });
}
