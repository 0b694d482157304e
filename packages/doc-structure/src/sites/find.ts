import { folderOf, foldersAbove, joinPath, nameOf, query, type Repo } from "@internal/rule-kit";
import { isQuarto } from "../pages/files.ts";
import { languageFolder } from "../pages/translations.ts";
import { docBuilder } from "./doc-builder.ts";
import { docusaurus } from "./docusaurus.ts";
import { fern } from "./fern.ts";
import { gitHub } from "./github.ts";
import { mintlify } from "./mintlify.ts";
import { mkdocs } from "./mkdocs.ts";
import { quarto } from "./quarto.ts";
import type { Site, SiteFolder } from "./site.ts";
import { sphinx } from "./sphinx.ts";
import { unknownBuilder } from "./unknown-builder.ts";

/** Of two configs in one folder, the earlier builder's counts. */
const BUILDERS = { docBuilder, mkdocs, sphinx, mintlify, docusaurus, fern, quarto, unknownBuilder };
const DOCS_FOLDER = /^(?:docs?|documentation|website|wiki)$/i;

interface Located {
  readonly builder: keyof typeof BUILDERS;
  readonly folder: SiteFolder;
}

const open = (repo: Repo, located: Located | undefined) =>
  located && BUILDERS[located.builder].open(repo, located.folder);

/** The site that a file belongs to. A page outside any is read on GitHub. */
export function siteOf(repo: Repo, path: string): Site {
  const located = siteAround(repo, folderOf(path));
  // Quarto also builds a page that is in no project.
  if (isQuarto(path) && !located?.folder.config) return quarto.open(repo, { root: folderOf(path), config: "" });
  return open(repo, located) ?? gitHub(repo, (at) => siteAround(repo, folderOf(at)) !== undefined);
}

export const siteConfiguredIn = (repo: Repo, folder: string): Site | undefined => open(repo, configIn(repo, folder));

const siteAround = query("site around a folder", (repo, inner: string): Located | undefined => {
  const path = joinPath(inner, "index.md");
  const folders = foldersAbove(path);
  for (const folder of folders) {
    const located = configIn(repo, folder);
    if (located && folders.includes(located.folder.root)) return located;
  }
  const root = folders.find((folder) => DOCS_FOLDER.test(nameOf(folder))) ?? languageFolder(repo, path);
  return root === undefined ? undefined : { builder: "unknownBuilder", folder: { root, config: "" } };
});

const configIn = query("site configured in a folder", (repo, at: string): Located | undefined => {
  const names = [...repo.list(at).keys()];
  for (const builder of Object.keys(BUILDERS) as Located["builder"][]) {
    const folder = BUILDERS[builder].find(repo, at, names);
    if (folder) return { builder, folder };
  }
  return undefined;
});
