import { foundValue } from "./answer.ts";
import { valueAt } from "./data.ts";
import { folderOf, foldersAbove, isInside, joinPath } from "./workspace/paths.ts";
import { query } from "./workspace/query.ts";
import type { Repo } from "./workspace/repo.ts";
import { parseYaml } from "./yaml.ts";

interface ConfigMark {
  readonly name: RegExp;
  /** Where other tools use the name too, what the file's text must have. */
  readonly sign?: RegExp;
  /** A name in the same folder which shows that the file is another tool's. */
  readonly rival?: string;
}

const CONFIGS = {
  mkdocs: [{ name: /^(?:mk|proper)docs\.ya?ml$/ }],
  mintlify: [{ name: /^(?:docs|mint)\.json$/, sign: /mintlify|"navigation"\s*:/ }],
  docusaurus: [{ name: /^docusaurus\.config\.\w+$/ }],
  hugo: [
    { name: /^hugo\.(?:toml|ya?ml|json)$/ },
    { name: /^config\.(?:toml|ya?ml)$/, sign: /^baseURL\b/im },
    { name: /^(?:archetypes|\.hugo_build\.lock)$/ },
  ],
  // Hexo's config names Hexo, and Jupyter Book's has a `_toc.yml` beside it.
  jekyll: [{ name: /^_config\.ya?ml$/, sign: /^(?![\s\S]*hexo)/i, rival: "_toc.yml" }],
} satisfies Record<string, ConfigMark[]>;

export type BuilderName = keyof typeof CONFIGS;
export const BUILDER_NAMES = Object.keys(CONFIGS) as BuilderName[];

/** One builder's config among the `names` in a folder, with the folder that the site's files are in. */
export function siteConfigIn(builder: BuilderName, repo: Repo, folder: string, names: readonly string[]) {
  const marks: readonly ConfigMark[] = CONFIGS[builder];
  for (const { name, sign, rival = "" } of marks) {
    const file = names.find((at) => name.test(at));
    if (file === undefined || names.includes(rival)) continue;
    const config = joinPath(folder, file);
    if (sign && !sign.test(foundValue(repo.read(config)) ?? "")) continue;
    return { root: builder === "mkdocs" ? mkdocsRoot(repo, config) : folder, config };
  }
  return undefined;
}

export const mkdocsRoot = query("docs_dir of MkDocs", (repo, config: string) => {
  const text = foundValue(repo.read(config));
  const set = text?.includes("docs_dir") && valueAt(parseYaml(text, { uniqueKeys: false }), ["value", "docs_dir"]);
  return joinPath(folderOf(config), [set].flat().find((item) => typeof item === "string") ?? "docs");
});

/** The nearest site of these builders that holds a folder. */
export const builderAround = query("builder around a folder", (repo, inner: string) => {
  const path = joinPath(inner, "index.md");
  for (const folder of foldersAbove(path)) {
    const names = [...repo.list(folder).keys()];
    for (const builder of BUILDER_NAMES) {
      const site = siteConfigIn(builder, repo, folder, names);
      if (site && isInside(path, site.root)) return { builder, ...site };
    }
  }
  return undefined;
});
