import { normalizeName, type Project, projectAt, projectsOf } from "@internal/python-model";
import { absent, type Claim, claim, code, foundValue, type Repo, standIn } from "@internal/rule-kit";
import type { Word } from "../../languages/shell/index.ts";

/** `name @ place` is refused when the project at that place has another name. */
export function nameAtPlaceClaim(name: Word, project: Project): Claim | undefined {
  const { name: real, place } = project;
  if (!real || normalizeName(real) === normalizeName(name.value)) return undefined;
  return claim({
    kind: "name of the project at a place",
    basis: "form",
    at: name.span,
    answer: absent({ place }),
    rival: () => standIn(name.value, "package"),
    describe: () => ({
      message: `That project is named ${code(real)}, not ${code(name.value)}`,
      fault: `not the name of ${real}`,
    }),
  });
}

/** The name that the root project is imported by, where it is installed by another. */
export function importNameClaim(name: Word, repo: Repo): Claim | undefined {
  const project = projectAt(repo, "");
  const real = project?.name;
  if (!real || normalizeName(real) === normalizeName(name.value)) return undefined;
  if (!project.packages.has(name.value.replaceAll("-", "_"))) return undefined;
  return claim({
    kind: "import name as a distribution",
    basis: "inferred",
    at: name.span,
    answer: absent({ place: project.place }),
    rival: () =>
      isKnownDistribution(name.value, project, repo) ? "the repo has or needs a distribution of that name" : undefined,
    describe: () => ({
      message: `${code(name.value)} is not what this project is installed as; the distribution is ${code(real)}`,
      fault: `not the name of ${real}`,
    }),
  });
}

/** Another project of the repo has the name, or the root project depends on it. */
function isKnownDistribution(name: string, root: Project, repo: Repo): boolean {
  const wanted = normalizeName(name);
  const lines = foundValue(repo.read(root.place.path))?.split("\n") ?? [];
  const required = lines.filter(
    (line) => !/^\s*(?:packages|py[-_]modules|include|module-name|keywords|source|src)\b/.test(line),
  );
  const quoted = required.flatMap((line) => [
    ...line.matchAll(/["']([\w.-]{1,100})\s?(?:[<>=~!;[@]|["'](?:,|\]|\s*$))/g),
  ]);
  return (
    quoted.some(([, found = ""]) => normalizeName(found) === wanted) ||
    projectsOf(repo).some((project) => normalizeName(project.name ?? "") === wanted)
  );
}
