import { each, list, mapping, matching, oneOrMore, orEmpty, tolerated } from "./shapes.ts";

/** Unquoted, `[Beta]` is a list and `{name}` a mapping. */
const scalar = tolerated({ not: { type: ["array", "object"] }, must: "be text; put it in quotes" });
const NUMBER = /^\s*[+-]?(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\s*$/;
const number = { ...matching(NUMBER, "be a number"), type: ["number", "string"] };

// Docusaurus 3, after `frontMatter.ts` of its docs and blog plugins. Its validator turns a number into a string, and
// a string into a number or a boolean, where one is wanted.
const string = { type: ["string", "number"], must: "be a string" };
const filled = { ...string, minLength: 1 };
const boolean = {
  ...matching(/^\s*(?:[Tt]rue|TRUE|[Ff]alse|FALSE)\s*$/, "be true or false"),
  type: ["boolean", "string"],
};
const docusaurus = {
  ...each("title description", string),
  ...each("slug image", filled),
  ...each("hide_table_of_contents draft unlisted", boolean),
  ...each("toc_min_heading_level toc_max_heading_level", { ...number, minimum: 2, maximum: 6, must: "be from 2 to 6" }),
  keywords: { ...list(filled), minItems: 1 },
  tags: list({
    ...filled,
    type: ["string", "number", "object"],
    required: ["label", "permalink"],
    must: "be a string, or a `label` and a `permalink`",
  }),
  last_update: { type: "object", minProperties: 1, must: "have an `author` or a `date`" },
};
const draftOrUnlisted = {
  if: { not: mapping({ draft: { const: true } }, ["draft"]) },
  else: { properties: { unlisted: { not: { const: true }, must: "be left out of a draft" } } },
};

export const DOCUSAURUS_DOC = {
  ...draftOrUnlisted,
  properties: {
    ...docusaurus,
    id: { ...string, pattern: "^[^/]+$", must: "be a name without `/`" },
    ...each("sidebar_key sidebar_label sidebar_class_name pagination_label", filled),
    ...each("displayed_sidebar pagination_next pagination_prev", orEmpty(filled)),
    ...each("hide_title parse_number_prefixes", boolean),
    sidebar_position: number,
    sidebar_custom_props: { type: "object" },
    custom_edit_url: orEmpty({ type: "string" }),
  },
};

export const DOCUSAURUS_POST = {
  ...draftOrUnlisted,
  properties: {
    ...docusaurus,
    ...each("id author author_title", filled),
    ...each("title_meta sidebar_label", string),
    date: { ...string, pattern: "\\d", must: "be a date" },
    authors: oneOrMore({ ...filled, type: ["string", "number", "object"], must: "be an author's key or a mapping" }),
  },
};

/** After `PageMetaTags` of @mintlify/models. The renderer is not published, so only what cannot be text is a fault. */
export const MINTLIFY = mapping({
  ...each("title sidebarTitle description tag url api openapi", scalar),
  ...each("iconType hideFooterPagination hideApiMarker keywords noindex", {}),
});

/** MkDocs takes `title` and `template` as they are, and its themes print `description`. The rest is Material's. */
export const MKDOCS = mapping({
  ...each("title description", scalar),
  template: { type: "string" },
  hide: orEmpty(tolerated({ not: { type: ["boolean", "number"] }, must: "be a list" })),
});

/** Hugo's dates are Unix times, or in one of the layouts of the library `cast`. */
const HUGO_DATE =
  /^(?:$|\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:$|[T ]\d\d?:\d\d:\d\d)|\d\d [A-Za-z]{3} \d|(?!\d{4}).*\d:\d\d)/;
const path = { pattern: "^(?!https?://)", must: "be a path, without a protocol and host" };

/** After `hugolib/page__meta.go`. A value that cannot be cast becomes zero, false or empty. */
export const HUGO = mapping({
  ...each("title linkTitle linktitle description summary slug", scalar),
  ...each("date publishDate publishdate expiryDate expirydate lastmod", {
    pattern: HUGO_DATE.source,
    must: "be a date such as `2024-03-09` or `2024-03-09T14:30:00`",
  }),
  weight: tolerated({ pattern: `^$|${NUMBER.source}`, must: "be a number" }),
  ...each(
    "draft headless",
    tolerated({
      pattern: "^(?:[01tTfFyYnN]?|[Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$",
      must: "be true or false",
    }),
  ),
  url: path,
  aliases: oneOrMore(path),
});

/** After `convertible.rb`, `document.rb` and `publisher.rb` of Jekyll 4. Any string counts as true. */
export const JEKYLL = mapping({
  published: tolerated({ pattern: "^(?![Ff]alse$|FALSE$)", must: "be `false` without quotes to hide the page" }),
  layout: scalar,
});

export const JEKYLL_POST = mapping({
  // Ruby makes a date of nearly anything with a digit or a month's name in it.
  date: {
    type: ["string", "number"],
    pattern:
      "^(?!\\d{4}-(?:1[3-9]|[2-9]\\d)-).*(?:\\d|[Jj]an|[Ff]eb|[Mm]a[ry]|[Aa]pr|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]ct|[Nn]ov|[Dd]ec)",
    must: "be a date such as `2024-03-09`",
  },
  tags: orEmpty(tolerated({ type: ["array", "string"], must: "be a list, or words with spaces between them" })),
});
