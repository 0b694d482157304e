import {
  folderOf,
  foundValue,
  homesIn,
  joinPath,
  mkdocsRoot,
  nameOf,
  parseYaml,
  type Repo,
  valueAt,
} from "@internal/rule-kit";
import ignore from "ignore";
import { unknownPlugin } from "./addresses.ts";
import { manifestsOf } from "./off-site.ts";

/** What the rules need of a `mkdocs.yml`, apart from its `nav`. */
export interface MkdocsConfig {
  readonly root: string;
  readonly notUnderstood: string | undefined;
  /** The names of its plugins and Markdown extensions. */
  readonly uses: readonly string[];
  readonly generatesPages: boolean;
  /** The hooks and `gen-files` scripts. */
  readonly scripts: readonly string[];
  /** The page that the coverage plugin makes. */
  readonly coveragePage: string | undefined;
  /** The old pages in the `redirect_maps` of the redirects plugin. */
  readonly redirected: ReadonlySet<string>;
  /** The theme's `custom_dir`, whose files are served as if they lay in the root. */
  readonly themeFolder: string | undefined;
  readonly siteUrl: string | undefined;
  /** Whether it gives a site's address, and the repo of another project than the manifest does. */
  readonly isOfOtherProject: boolean;
  /** Whether `a.md` is served at `a/` or at `a.html`. Undefined where a plugin, a hook or another file has a say. */
  readonly urls: "folders" | "files" | undefined;
  /** Whether headings get Python-Markdown's own anchors. */
  readonly hasPlainAnchors: boolean;
  /** Whether `toc` joins the words of an anchor with something other than a hyphen. */
  readonly hasOwnSeparator: boolean;
  /** The folders in which an extension may look for a file to take in. Undefined where another file has a say. */
  readonly includeBases: readonly string[] | undefined;
  /** Whether the build warns of a page without an entry in `nav`. By default it publishes such a page. */
  readonly warnsOfUnlisted: boolean;
  /** Whether a page, given from the root of the site, is meant to have an entry in `nav`. */
  needsEntry(page: string): boolean;
}

const plugin = (names: string) => new RegExp(`^(?:material/|mkdocs-)?(?:${names.trim().replace(/\s+/g, "|")})$`);

/** The plugins that we know, by what they do. Any other may add any file. */
const PLUGINS = {
  keepsLinks: plugin(`search social tags meta privacy optimize typeset mkdocstrings autorefs redirects mike minify
    glightbox llmstxt gen-files literate-nav section-index coverage git-.+`),
  addsPages: plugin("gen-files autoapi api-autonav monorepo multirepo mkapi blog gallery coverage"),
  makesNav: plugin("literate-nav awesome-pages awesome-nav include_dir_to_nav nav-weight exclude i18n simple same-dir"),
  editsPages: plugin(`macros include-markdown markdownextradata markdown-exec jupyter mknotebooks table-reader mermaid2
    offline open-in-new-tab htmlproofer spellcheck exclude-search`),
};
const NEVER_BUILT = [".*", "/templates/"];

const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === "string");

export function readMkdocs(repo: Repo, path: string): MkdocsConfig {
  return repo.remember(`mkdocs ${path}`, () => {
    const text = foundValue(repo.read(path));
    const parsed = parseYaml(text ?? "", { uniqueKeys: false });
    const setting = (...keys: string[]) => valueAt("value" in parsed ? parsed.value : undefined, keys);
    const besideConfig = (at: string) => joinPath(folderOf(path), at);
    const [plugins, extensions] = [namedIn(setting("plugins")), namedIn(setting("markdown_extensions"))];
    const names = [...plugins.keys()];
    const has = (kind: RegExp) => names.some((name) => kind.test(name));
    const root = mkdocsRoot(repo, path);
    const scripts = [setting("hooks"), valueAt(plugins.get("gen-files"), ["scripts"])]
      .flatMap(textsOf)
      .map(besideConfig);

    const isWhole = text !== undefined && "value" in parsed && setting("INHERIT") === undefined;
    const stranger = names.find((name) => !Object.values(PLUGINS).some((kind) => kind.test(name)));
    const isRead = isWhole && scripts.every((script) => repo.isFile(script));
    const isPlain = isWhole && !setting("hooks") && names.every((name) => PLUGINS.keepsLinks.test(name));
    const folderUrls = setting("use_directory_urls") ?? true;

    const omitted = setting("validation", "nav", "omitted_files") ?? setting("validation", "omitted_files");
    const unlisted = ignore()
      .add([...NEVER_BUILT, ...(has(/blog/) ? ["posts/"] : [])])
      .add(["exclude_docs", "draft_docs", "not_in_nav"].flatMap((key) => textsOf(setting(key))).join("\n"));
    const listsAll = omitted !== "ignore" && isWhole && !has(PLUGINS.makesNav);

    // A path starts where MkDocs is run: beside its config, or at the root with `-f`.
    const bases = [
      ...[...extensions.values()].flatMap((options) => textsOf(valueAt(options, ["base_path"]))),
      ".",
    ].flatMap((base) =>
      base.startsWith("$") || base === "" ? [root, folderOf(path)] : [besideConfig(base), joinPath(base)],
    );
    const toc = extensions.get("toc") ?? extensions.get("markdown.extensions.toc");
    const hasOwnSeparator = (valueAt(toc, ["separator"]) ?? "-") !== "-";
    const [coverage = "coverage"] = textsOf(valueAt(plugins.get("coverage"), ["page_path"]));
    const redirected = Object.keys(valueAt(plugins.get("redirects"), ["redirect_maps"]) ?? {});
    // The owner is not compared, as a repo that moves keeps its name.
    const [home] = setting("site_url") && !folderOf(path) ? homesIn(`repo_url: ${setting("repo_url")}`) : [];
    const own = home ? homesIn(manifestsOf(repo)).map((slug) => nameOf(slug).toLowerCase()) : [];
    return {
      root,
      isOfOtherProject: own.length > 0 && !own.includes(nameOf(home ?? "").toLowerCase()),
      notUnderstood: isRead
        ? stranger && unknownPlugin(repo, path, stranger)
        : "not all of the site's config can be read",
      uses: [...names, ...extensions.keys()],
      generatesPages: scripts.length > 0 || has(PLUGINS.addsPages),
      scripts,
      coveragePage: plugins.has("coverage") ? joinPath(root, `${coverage}.md`) : undefined,
      redirected: new Set(redirected.map((page) => joinPath(root, page))),
      themeFolder: textsOf(setting("theme", "custom_dir")).map(besideConfig)[0],
      siteUrl: textsOf(setting("site_url"))[0],
      urls: isPlain && typeof folderUrls === "boolean" ? (folderUrls ? "folders" : "files") : undefined,
      hasPlainAnchors: isWhole && !/\bslugify:/.test(text) && !hasOwnSeparator,
      hasOwnSeparator,
      includeBases: isWhole && !/!relative *(?:$|[,\]]|\$\w+\/)/m.test(text) ? [...new Set(bases)] : undefined,
      warnsOfUnlisted: omitted === "warn",
      needsEntry: (page) => listsAll && ignore.isPathValid(page) && !unlisted.ignores(page),
    };
  });
}

/** `plugins` and `markdown_extensions` are each a list of names and one-key maps, or one map. */
function namedIn(setting: unknown): Map<string, unknown> {
  return new Map(
    [setting]
      .flat()
      .flatMap((item): [string, unknown][] => (typeof item === "string" ? [[item, {}]] : Object.entries(item ?? {}))),
  );
}
