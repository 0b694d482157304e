import { folderOf, foldersAbove, joinPath, nameOf, type Repo } from "@internal/rule-kit";

const LANGUAGE_TAG = /^[a-z]{2}(?:[-_][a-z]{2,4})?$/i;
const ENGLISH = /^en(?:[-_]|$)/i;
/** Codes that are no ordinary folder names, so they count without an `en` beside them. */
const SURE_LANGUAGE = /^(?:zh|ja|ko|fr|de|es|pt|ru|tr|vi)(?:[-_][a-z]{2,4})?$/i;
const TRANSLATIONS_FOLDER = /^(?:i18n|l10n|locales?|translations?)$/i;
const LANGUAGE_SUFFIX = /[._-]([a-z]{2}(?:[-_][a-z]{2,4})?)(\.\w+)$/i;

/** The folder of a translation into another language than English, if the path is in one. */
export function languageFolder(repo: Repo, path: string): string | undefined {
  return foldersAbove(path).find((folder) => {
    const [name, parent] = [nameOf(folder), folderOf(folder)];
    if (!LANGUAGE_TAG.test(name) || ENGLISH.test(name)) return false;
    return SURE_LANGUAGE.test(name) || TRANSLATIONS_FOLDER.test(nameOf(parent)) || repo.has(parent, "en");
  });
}

/** By its folder (`docs/ko/`), or by a suffix on its original's name (`README_zh.md`). */
export function isTranslation(repo: Repo, path: string): boolean {
  if (languageFolder(repo, path) !== undefined) return true;
  const language = LANGUAGE_SUFFIX.exec(path)?.[1];
  if (!language || ENGLISH.test(language)) return false;
  return ["$2", ".en$2"].some((ending) => repo.isFile(path.replace(LANGUAGE_SUFFIX, ending)));
}

/** Where the original of a path in a language folder may be: under `en`, one level up, or in the main docs. */
export function originalsOf(path: string, folder: string): string[] {
  const inside = path.slice(folder.length + 1);
  const parent = folderOf(folder);
  const belowWrapper = inside.slice(inside.indexOf("/") + 1);
  return [joinPath(parent, "en", inside), joinPath(parent, inside), joinPath("docs", inside), `docs/${belowWrapper}`];
}
