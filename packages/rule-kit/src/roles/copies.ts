import { foundValue } from "../answer.ts";
import { code } from "../message.ts";
import { foldName } from "../spelling.ts";
import { homesIn, identityOf, normalSlug } from "../workspace/home.ts";
import { foldersAbove, joinPath, nameOf } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";

const LICENCE = /^(?:licen[cs]e|copying)(?:\.(?:md|txt|rst))?$/i;
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg"];
/** Not the blank that the Apache licence leaves for a holder, nor the notice that the GPL has about its own text. */
const NOTICE = /^\W*(?:Copyright\b|\(c\) +(?=\d)|©)(?!.*(?:\[yyyy\]|\{yyyy\}|<year>|Free Software| notice))(.*)/gm;
const NO_HOLDER = /^(?:all|and|authors|contributors|copyright|inc|llc|ltd|present|reserved|rights|team|the)$/;
/** A project often puts these under freer terms than its code. */
const OWN_PART = /^(?:docs?|examples?|samples|tutorials)$/i;
const CLONE = /\bgit clone\b[^\n]{0,80}?github\.com[/:]([\w.-]+\/[\w.-]+)/g;

/** Why a page is part of another project that was copied into this repo, if it is. */
export const whyCopy = (repo: Repo, path: string): string | undefined =>
  foldersAbove(path)
    .map((folder) => (folder && !OWN_PART.test(folder) ? whyCopiedFolder(repo, folder) : undefined))
    .find(Boolean);

const textOf = (repo: Repo, folder: string, name = "") => foundValue(repo.read(joinPath(folder, name))) ?? "";

const licenceIn = (repo: Repo, folder: string) => [...repo.list(folder).keys()].find((name) => LICENCE.test(name));

/** The words of the names that a licence gives as its holders. */
const holdersIn = (licence: string) =>
  [...licence.matchAll(NOTICE)]
    .flatMap(([, holder = ""]) => holder.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !NO_HOLDER.test(word));

/** Tells one licence from another, whoever holds it. */
const termsOf = (licence: string) => licence.replace(NOTICE, "").replace(/\W+/g, "").slice(0, 200);

const whyCopiedFolder = query("copied folder", (repo, folder: string): string | undefined => {
  const licence = licenceIn(repo, folder);
  const manifests = MANIFESTS.filter((name) => repo.has(folder, name));
  if (!licence && manifests.length === 0) return undefined;
  const { slugs, names, project } = identityOf(repo);
  const [ownLicence, name] = [licenceIn(repo, ""), foldName(nameOf(folder))];
  // With nothing to say who owns the repo, nothing shows another owner.
  if ((!project && !ownLicence) || [...names].some((own) => name.startsWith(own))) return undefined;
  const ownerOf = (slug: string) => foldName(slug.split("/")[0] ?? "");
  const isOwn = (slug: string) => slugs.map(ownerOf).includes(ownerOf(slug)) || names.has(foldName(nameOf(slug)));
  const homes = manifests.flatMap((manifest) => homesIn(textOf(repo, folder, manifest))).map(normalSlug);
  if (homes.some(isOwn)) return undefined;

  if (!licence) {
    const clones = [...textOf(repo, folder, "README.md").matchAll(CLONE)].map(([, slug = ""]) => normalSlug(slug));
    const isOther = slugs.length > 0 && clones.some((slug) => foldName(nameOf(slug)) === name) && !clones.some(isOwn);
    return isOther ? `${code(folder)} is a project whose README clones it from another owner` : undefined;
  }
  // A site's starter kit leaves its licence among the project's own pages, and a Sphinx site has Python in it.
  if (manifests.length === 0 && repo.has(folder, "conf.py")) return undefined;
  if (!repo.filesUnder(folder).some((file) => file.endsWith(".py"))) return undefined;
  const [theirs, ours] = [textOf(repo, folder, licence), textOf(repo, "", ownLicence)];
  const [holders, owners] = [holdersIn(theirs), [...holdersIn(ours), ...slugs.map(ownerOf), ...names]];
  const isOther =
    holders.length > 0
      ? !holders.some((word) => owners.includes(word)) && !owners.some((own) => holders.join("").startsWith(own))
      : (homes.length > 0 && slugs.length > 0) || termsOf(theirs) !== termsOf(ours);
  return isOther ? `${code(joinPath(folder, licence))} is another owner's licence` : undefined;
});
