import { nameOf, type Repo, unknown } from "@internal/rule-kit";
import GithubSlugger from "github-slugger";
import { attributeAnchors, type Markup, type Slugger } from "../pages/anchors.ts";
import { plainText, splitExplicitId } from "../pages/heading-text.ts";
import { firstFile, pathTo, sourcesAt } from "./addresses.ts";
import type { Site } from "./site.ts";

export function gitHubSlugger(): Slugger {
  const slugger = new GithubSlugger();
  return (markdown) => [slugger.slug(plainText(markdown))];
}

/** GitHub knows no `{#id}`, but a page that has one is also shown by something that does. */
export const GITHUB_MARKUP: Markup = {
  isBuilt: false,
  slugger() {
    const slugger = gitHubSlugger();
    return (markdown) => [slugger(markdown), splitExplicitId(markdown).id ?? []].flat();
  },
  anchorsIn: attributeAnchors,
};

export const gitHub = (repo: Repo, isInSite: (path: string) => boolean): Site => ({
  root: "",
  config: "",
  hasKnownBuilder: false,
  // A README is read on GitHub, which needs the extension. Other loose pages may be published in some way.
  resolve: ({ page, file }) =>
    !/^readme\./i.test(nameOf(page)) && firstFile(repo, sourcesAt(file)) && !isInSite(file)
      ? unknown("a wiki or a site would find the page without its extension")
      : undefined,
  linkTo: pathTo,
  markup: () => GITHUB_MARKUP,
});
