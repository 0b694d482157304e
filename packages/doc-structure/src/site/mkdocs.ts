import { folderOf, foundValue, joinPath, parseYaml, type Repo, valueAt } from "@internal/rule-kit";
import ignore from "ignore";

/** What the rules need of a `mkdocs.yml`, apart from its `nav`. */
export interface Mkdocs {
  readonly root: string;
  readonly generatesPages: boolean;
  /** Whether a plugin is there to make pages. A hook may be for anything. */
  readonly hasGeneratingPlugin: boolean;
  /** The hooks and `gen-files` scripts. */
  readonly scripts: readonly string[];
  /** The page that the coverage plugin makes. */
  readonly coveragePage: string | undefined;
  /** The old pages in the `redirect_maps` of the redirects plugin. */
  readonly redirected: readonly string[];
  /** Whether headings get Python-Markdown's own anchors. */
  readonly hasPlainAnchors: boolean;
  /** Whether `a.md` is served at `a/` or at `a.html`. Undefined where a plugin, a hook or another file has a say. */
  readonly urls: "folders" | "files" | undefined;
  /** Whether a page without an entry in `nav` fails the build. */
  readonly failsOnUnlisted: boolean;
  /** The folders in which an extension may look for a file to take in. Undefined where another file has a say. */
  readonly includeBases: readonly string[] | undefined;
  /** Whether a page, given from the root of the site, is meant to have an entry in `nav`. */
  needsEntry(page: string): boolean;
}

const GENERATING_PLUGIN = /gen-files|autoapi|autonav|monorepo|multirepo|mkapi|blog|gallery|coverage/;
const NAV_PLUGIN = /literate-nav|awesome-(?:pages|nav)|include_dir_to_nav|exclude|i18n|simple|same-dir/;
/** Plugins that are known to leave addresses and links as they are. */
const PLAIN_PLUGIN =
  /^(?:material\/)?(?:search|social|tags|meta|privacy|optimize|typeset|mkdocstrings|autorefs|redirects|mike|minify|glightbox|llmstxt|gen-files|literate-nav|section-index|coverage|git-[\w-]+)$/;
const NEVER_BUILT = [".*", "/templates/"];

const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === "string");

export function readMkdocs(repo: Repo, path: string): Mkdocs {
  return repo.remember(`mkdocs ${path}`, () => {
    const text = foundValue(repo.read(path)) ?? "";
    const parsed = parseYaml(text, { uniqueKeys: false });
    const setting = (key: string) => valueAt("value" in parsed ? parsed.value : undefined, [key]);
    const plugins = pluginsOf(setting("plugins"));
    const uses = (pattern: RegExp) => [...plugins.keys()].some((name) => pattern.test(name));
    const scripts = [setting("hooks"), valueAt(plugins.get("gen-files"), ["scripts"])].flatMap(textsOf);
    const validation = setting("validation");
    const omitted = valueAt(validation, ["nav", "omitted_files"]) ?? valueAt(validation, ["omitted_files"]);
    const inherits = setting("INHERIT") !== undefined;
    const unlisted = ignore()
      .add([...NEVER_BUILT, ...(uses(/blog/) ? ["posts/"] : [])])
      .add(["exclude_docs", "draft_docs", "not_in_nav"].map(setting).flatMap(textsOf).join("\n"));
    const listsAll = omitted !== "ignore" && !inherits && !uses(NAV_PLUGIN);
    const root = joinPath(folderOf(path), textsOf(setting("docs_dir"))[0] ?? "docs");
    const [coverage = "coverage"] = textsOf(valueAt(plugins.get("coverage"), ["page_path"]));
    const folderUrls = setting("use_directory_urls") ?? true;
    const isPlain = !inherits && !setting("hooks") && [...plugins.keys()].every((name) => PLAIN_PLUGIN.test(name));
    const basePaths = [...pluginsOf(setting("markdown_extensions")).values()].flatMap((options) =>
      textsOf(valueAt(options, ["base_path"])),
    );
    // A path starts where MkDocs is run: beside its config, or at the root with `-f`.
    const bases = [...basePaths, "."].flatMap((base) =>
      base.startsWith("$") || base === "" ? [root, folderOf(path)] : [joinPath(folderOf(path), base), joinPath(base)],
    );
    const hasOwnBases = inherits || !("value" in parsed) || /!relative *(?:$|[,\]]|\$\w+\/)/m.test(text);
    return {
      root,
      includeBases: hasOwnBases ? undefined : [...new Set(bases)],
      urls: isPlain && typeof folderUrls === "boolean" ? (folderUrls ? "folders" : "files") : undefined,
      coveragePage: plugins.has("coverage") ? joinPath(root, `${coverage}.md`) : undefined,
      generatesPages: scripts.length > 0 || uses(GENERATING_PLUGIN),
      hasGeneratingPlugin: uses(GENERATING_PLUGIN),
      scripts: scripts.map((script) => joinPath(folderOf(path), script)),
      redirected: Object.keys(valueAt(plugins.get("redirects"), ["redirect_maps"]) ?? {}),
      hasPlainAnchors: !inherits && !/\b(?:slugify|separator):/.test(text),
      failsOnUnlisted: omitted === "warn" && setting("strict") === true,
      needsEntry: (page) => listsAll && ignore.isPathValid(page) && !unlisted.ignores(page),
    };
  });
}

/** `plugins` is a list of names and one-key maps, or one map. */
function pluginsOf(setting: unknown): Map<string, unknown> {
  return new Map(
    [setting]
      .flat()
      .flatMap((item): [string, unknown][] => (typeof item === "string" ? [[item, {}]] : Object.entries(item ?? {}))),
  );
}
