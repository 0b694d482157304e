import type { Answer, Closed, Include, Page, Repo, Span } from "@internal/rule-kit";
import type { Anchors, Markup } from "../pages/anchors.ts";
import type { Target } from "../pages/targets.ts";
import type { Nav } from "./nav.ts";

/** Where a site lies. It is plain data, so that a query can take or give it. */
export interface SiteFolder {
  readonly root: string;
  /** The file that tells the builder. Empty for GitHub, and for a site that is presumed from its folder's name. */
  readonly config: string;
}

export interface Builder {
  /** The site that one of the files in a folder configures. */
  find(repo: Repo, folder: string, names: readonly string[]): SiteFolder | undefined;
  open(repo: Repo, folder: SiteFolder): Site;
}

/** What shows a folder of pages to its readers: a docs builder with its config, or GitHub. */
export interface Site extends SiteFolder {
  /** False for GitHub and for a builder that we do not know. Neither gives the links of an MDX page a known meaning. */
  readonly hasKnownBuilder: boolean;
  /** What part of the config was not understood, such as a plugin. Then no file can be proved missing from the site. */
  notUnderstood?(): string | undefined;
  /** Whether the build, as far as it is understood, may add this file. A path without an extension is an address. */
  mayAdd?(path: string): boolean;
  /** Whether the config is that of another project, whose site shows these pages among its own. */
  isOfOtherProject?(): boolean;
  /** Whether the address at which a page is served is known. By default it is, if the builder is known. */
  knowsAddress?(page: string): boolean;

  /** Where the builder leads a link that names no file of the repo. Undefined if it has no way of its own. */
  resolve(link: LocalLink): Route | undefined;
  /** Why a link that works on GitHub does not work on the site. */
  breaks?(link: LocalLink): Gap | undefined;
  /** What a link like this one must say to reach a file, where the builder has its own way. */
  linkTo?(link: LocalLink, file: string): string | undefined;
  /** The HTML links that only this builder shows as links. */
  hiddenLinks?(page: Page): Target[];
  /** The links in the builder's own syntax. */
  crossReferences?(page: Page): (Target & { readonly route: Route })[];
  /** Whether `[text][label]` may link without a definition on its page. */
  mayDefineLabels?(): boolean;

  /** How pages get their anchors. Undefined if the config has its own way. */
  markup(): Markup | undefined;
  /** Why a link may work although its page does not have the anchor. */
  otherAnchor?(link: AnchorLink, anchors: readonly Anchors[]): string | undefined;
  /** The files that the builder takes into a page, each with the folders in which it looks. */
  includes?(page: Page): IncludedFile[];

  /** Undefined if the builder makes up the sidebar from the files. */
  nav?(): Nav | undefined;
  /** Whether the page belongs in the sidebar. Builders that hide a page by not listing it have no such method. */
  needsEntry?(page: string): boolean;

  /** The addresses under which the site is published, in the form of `baseOf`. */
  bases?(): string[];
  /** The source of the page at an address below one of them. */
  pageAt?(address: string): Route;
}

export interface LocalLink {
  readonly page: string;
  /** As the link gives it, decoded and without query and fragment. */
  readonly path: string;
  /** The repo path that GitHub would take it for. */
  readonly file: string;
  /** Whether it stands in a tag's attribute, which a builder may leave for the browser to resolve. */
  readonly isHtml: boolean;
}

export interface AnchorLink {
  /** The page that should have the anchor. */
  readonly file: string;
  readonly fragment: string;
  /** Whether the link is the fragment alone. */
  readonly isBare: boolean;
}

export interface IncludedFile extends Pick<Include, "path" | "section"> {
  readonly at: Span;
  readonly bases: readonly string[];
}

/** The builder's proof that a link is dead, in its own words. */
export interface Gap extends Closed {
  readonly fault: string;
  readonly message: string;
  readonly hint?: string | undefined;
  /** A path or URL that reaches the same file, and so is a safe fix. */
  readonly replacement?: string | undefined;
}

/** The source file that a link leads to. */
export type Route = Answer<string, Gap>;
