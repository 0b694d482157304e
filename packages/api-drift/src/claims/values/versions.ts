import { type Project, projectsAround } from "@internal/python-model";
import {
  absent,
  type Claim,
  claim,
  code,
  foldersAbove,
  foldName,
  found,
  isBefore,
  joinPath,
  nameOf,
  once,
  type Page,
  type Repo,
  replace,
  textAt,
  unknown,
  unsafe,
} from "@internal/rule-kit";
import { acceptsPython, oldestPython } from "../../evidence/python-versions.ts";
import type { Reading } from "./default-claim.ts";
import { type VersionMention, versionsInBadges, versionsInProse } from "./version-mentions.ts";

const NAMED: Reading = { kind: "Python of a named project", basis: "named" };
const UNNAMED: Reading = { kind: "Python of the page's project", basis: "inferred" };

/** With one of these, a folder is a piece of software of its own, though it is no Python project. */
const OWN_SET_UP = ["requirements.txt", "environment.yml", "environment.yaml", "package.json", "Pipfile"];
/** "Kiln 3.2" is the title of a page about that release. */
const NAMES_RELEASE = / v?\d+\.\d+(?:\.\d+)?$/;
const MOST_MENTIONS = 200;

/** Each version of Python that a page gives for a project of the repo. */
export function versionClaims(page: Page, repo: Repo): Claim[] {
  if (NAMES_RELEASE.test(page.headings[0]?.text ?? "")) return [];
  const mentions = [...versionsInProse(page), ...versionsInBadges(page)].slice(0, MOST_MENTIONS);
  return mentions.flatMap((mention) => versionClaim(mention, page, repo));
}

function versionClaim(mention: VersionMention, page: Page, repo: Repo): Claim | never[] {
  const { version, at, isFloor, isRequired, subject } = mention;
  const project = projectToldOf(mention, page, repo);
  if (!project?.python) return [];
  const { range, place } = project.python;
  const name = code(project.name ?? nameOf(place.path));
  const accepts = acceptsPython(range, version);
  const oldest = once(() => (isFloor ? oldestPython(range) : undefined));
  const isOfProject = subject !== undefined || page.path === joinPath(project.folder, "README.md");
  if (accepts && isRequired && isOfProject && isBefore(oldest() ?? version, version)) {
    const message = `The page asks for Python ${version}, but ${name} requires only ${code(range)}`;
    const describe = () => ({ message, fault: "floor of Python is too high" });
    return claim({ kind: "Python floor above the project's", basis: "named", at, answer: absent({ place }), describe });
  }
  return claim({
    ...(subject ? NAMED : UNNAMED),
    at,
    answer:
      accepts === undefined
        ? unknown("the project's range is not valid")
        : accepts
          ? found({ place })
          : absent({ place }),
    describe() {
      const floor = oldest() ?? version;
      const isTooOld = textAt(page, at) === version && isBefore(version, floor);
      return {
        message: `${name} requires Python ${code(range)}, which refuses ${version}`,
        fault: "refused version of Python",
        fix: isTooOld ? unsafe(replace(at, floor)) : undefined,
      };
    },
  });
}

/** The project that a sentence names, or else the one around the page. */
function projectToldOf({ subject }: VersionMention, page: Page, repo: Repo): Project | undefined {
  const around = projectsAround(repo, page.folder);
  if (subject !== undefined) {
    const name = foldName(subject.replace(/^the | (?:package|library|sdk)$/gi, "").replaceAll(" ", ""));
    return around.find((project) => [project.name ?? "", ...project.packages.keys()].map(foldName).includes(name));
  }
  const [project] = around;
  const between = foldersAbove(page.path).filter((folder) => folder.length > (project?.folder.length ?? 0));
  const standsApart = between.some(
    (folder) => !/^docs?$/.test(folder) && OWN_SET_UP.some((name) => repo.isFile(joinPath(folder, name))),
  );
  return standsApart ? undefined : project;
}
