/** Pages that describe other times (proposals, changelogs) or are written for tools and not for readers. */
const NOT_DOCS = [
  "**/{rfcs,proposals,specs,adr}/**",
  "**/{changelog,changelogs,changes,releases,release-notes,release_notes}{.md,/**}",
  "{history,news,release}.md",
  "**/.*/**",
  "{doc,docs}/templates/**",
];

/** The comment that OpenEnv's sync script puts on a page that it generates from an environment's README. */
export const COPY_MARK = "openenv-source:";

/** For rules that also look at generated pages, because copying can create their faults. */
export const allDocs = { exclude: NOT_DOCS };

/** A post shows the code of its day, and a page's template shows stand-ins. Only their links have to hold. */
const NOT_ABOUT_TODAY = ["**/{blog,_posts}/**", "**/*_template.md"];

/** For all other rules: a generated page would only repeat its source's faults. */
export const writtenDocs = { exclude: [...NOT_DOCS, ...NOT_ABOUT_TODAY], excludeMarked: [COPY_MARK] };
