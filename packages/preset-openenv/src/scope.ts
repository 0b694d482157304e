/** Pages that describe other times (changelogs, frozen versions, proposals), and tools' pages such as issue templates. */
const NOT_DOCS = [
  "@past",
  "@plans",
  "@tooling",
  "**/{rfcs,proposals,specs,adr}/**",
  "release.md",
  "{doc,docs}/templates/**",
];

/** A repo with one of these is laid out like OpenEnv, and follows its house policy. */
export const OPENENV_SHAPE = ["envs/*/openenv.yaml", "envs/*_env", "src/openenv"];

/** The comment that OpenEnv's sync script puts on a page that it generates from an environment's README. */
export const COPY_MARK = "openenv-source:";

/** For rules that also look at generated pages, because copying can create their faults. */
export const allDocs = { exclude: NOT_DOCS };

/** A post shows the code of its day, and a page's template shows stand-ins. Only their links have to hold. */
const NOT_ABOUT_TODAY = ["**/{blog,_posts}/**", "**/*[._]template.md"];

/** A builder reads the front matter of a post or a changelog as it does any other. A fixture may be wrong on purpose. */
export const builtDocs = {
  exclude: [...NOT_DOCS.filter((entry) => entry !== "@past"), "**/*[._]template.md", "**/fixtures/**"],
  excludeMarked: [COPY_MARK],
};

/** For all other rules: a generated page would only repeat its source's faults. */
export const writtenDocs = { exclude: [...NOT_DOCS, ...NOT_ABOUT_TODAY], excludeMarked: [COPY_MARK] };
