import { folderOf, joinPath, nameOf, query, unknown } from "@internal/rule-kit";
import { hasExtension, isMarkdown } from "../pages/files.ts";
import { configNamed, firstFile, nothingAt } from "./addresses.ts";
import { componentAnchor, componentMarkup } from "./components.ts";
import { child, itemsOf, readConfigFile, textOf } from "./config-file.ts";
import { gitHubSlugger } from "./github.ts";
import { type NavEntry, navOf } from "./nav.ts";
import type { Builder } from "./site.ts";

const MOST_NAVIGATION_FILES = 200;
const MARKUP = componentMarkup(gitHubSlugger);

export const fern: Builder = {
  find: (_, folder, names) =>
    nameOf(folder) === "fern" || names.includes("fern.config.json")
      ? configNamed(/^docs\.yml$/, folder, names)
      : undefined,
  open: (repo, site) => ({
    ...site,
    hasKnownBuilder: true,
    resolve({ path }) {
      if (!hasExtension(path)) return unknown("Fern makes a page's address from the titles above it in the navigation");
      const file = joinPath(site.root, `./${path}`);
      const route = firstFile(repo, [file]);
      if (route || !path.startsWith("/")) return route;
      const isAsset = repo.kind(file) === "absent" && folderOf(file) !== site.root && repo.isFolder(folderOf(file));
      return isAsset ? nothingAt(site, path) : unknown("the site may serve that file");
    },
    markup: () => MARKUP,
    otherAnchor: (link, anchors) => componentAnchor(repo, link, anchors),
    nav: () => readNavigation(repo, site.config),
  }),
};

/** Reads `docs.yml`, and the files of its products and versions. */
const readNavigation = query("sidebar of Fern", (repo, config: string) => {
  const entries: NavEntry[] = [];
  const pending = new Set([config]);
  for (const path of pending) {
    const file = pending.size > MOST_NAVIGATION_FILES ? undefined : readConfigFile(repo, path);
    if (!file || "fault" in file) break;
    const visit = (item: unknown): void => {
      const written = textOf(child(item, "path")) ?? "";
      const page = joinPath(folderOf(path), written);
      if (isMarkdown(written)) entries.push({ written, page, path, line: file.lineOf(child(item, "path")) });
      else if (/\.ya?ml$/.test(written)) pending.add(page);
      for (const key of ["navigation", "products", "versions", "contents", "layout", "variants"])
        itemsOf(child(item, key)).forEach(visit);
    };
    [child(file.contents, "landing-page"), file.contents].forEach(visit);
  }
  return navOf(repo, config, entries);
});
