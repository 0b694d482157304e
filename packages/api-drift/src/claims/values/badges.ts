import { normalizeName } from "@internal/python-model";
import { absent, type Claim, claim, code, found, type Page, type Span, standIn } from "@internal/rule-kit";

/** What a badge's picture and the link around it may each name. */
const SUBJECTS = [
  {
    noun: "package",
    shown:
      /(?:(?:shields\.io|badgen\.net)\/(?:pypi|pepy)\/\w+|badge\.fury\.io\/py|pepy\.tech\/(?:personalized-)?badge)\/([\w.-]+?)(?:\.svg|\.png)?(?:$|[?#]|\/(?:month|week))/i,
    linked:
      /(?:pypi\.(?:python\.)?org\/(?:project|pypi|p)|pypistats\.org\/packages|pepy\.tech\/projects?|badge\.fury\.io\/py)\/([\w.-]+)(?:$|[/?#])/i,
  },
  {
    noun: "paper",
    shown: /shields\.io\/(?=.{0,200}(?:arxiv|paper)).{0,200}?(\d\d[01]\d\.\d{4,5})(?!\d)/i,
    linked: /(?:(?:arxiv|alphaxiv)\.org\/\w+\/|\.co\/papers\/|\/arxiv\.)(\d{4}\.\d{4,5})/i,
  },
];
const COUNTS_DOWNLOADS = /pepy|\/d[dwm]\//;
/** What follows an image that is the whole text of a link: its URL, or its label. */
const LINK_AFTER = /^(?:[^()\]]{0,200}\))?\](?:\(<?([^\s()>]+)|\[([^[\]]+)\])/;
const MOST_BADGES = 200;

/** A badge claims to show the package or paper that the link around it leads to. */
export function badgeClaims(page: Page): Claim[] {
  const badges = [...markdownBadges(page), ...htmlBadges(page)];
  return badges.flatMap(({ source, at, target = "" }) =>
    SUBJECTS.flatMap(({ noun, ...patterns }) => {
      const [shown, linked] = [patterns.shown.exec(source)?.[1], patterns.linked.exec(target)?.[1]];
      if (!shown || !linked) return [];
      const [one, other] = [normalizeName(shown), normalizeName(linked)];
      const isKin = COUNTS_DOWNLOADS.test(source) && (one.includes(other) || other.includes(one));
      return claim({
        kind: `${noun} of a badge`,
        basis: "form",
        at,
        answer: one === other ? found({}) : absent({ place: { path: page.path } }),
        rival: () =>
          standIn(shown, "package") ??
          standIn(linked, "package") ??
          (isKin ? "the downloads may be counted under a former name" : undefined),
        describe: () => ({
          message: `This badge shows the ${noun} ${code(shown)}, but its link leads to ${code(linked)}`,
          fault: `badge of another ${noun}`,
        }),
      });
    }),
  );
}

interface Badge {
  readonly source: string;
  readonly at: Span;
  readonly target: string | undefined;
}

const isBadge = (source: string) => SUBJECTS.some(({ shown }) => shown.test(source));

/** `[![text](source)](target)`, where either URL may be given by a label. */
function markdownBadges({ links, lines }: Page): Badge[] {
  const lineOf = ({ line }: Span) => lines[line - 1] ?? "";
  const labelOf = (at: Span) => /\[(.*?)\]:/.exec(lineOf(at))?.[1];
  const images = links.filter(({ kind, target }) => (kind === "image" || kind === "definition") && isBadge(target));
  return images.slice(0, MOST_BADGES).map(({ kind, target: source, span: at }) => {
    const use = `][${labelOf(at)}]`;
    const after =
      kind === "image"
        ? lineOf(at).slice(at.column - 1 + at.length)
        : lines.find((line) => line.includes(`${use}]`))?.split(use)[1];
    const [, url, label] = LINK_AFTER.exec(after ?? "") ?? [];
    const defined = label
      ? links.find(({ kind, span }) => kind === "definition" && labelOf(span) === label)
      : undefined;
    return { source, at, target: url ?? defined?.target };
  });
}

/** `<a href="target"><img src="source"></a>` */
function htmlBadges({ tags, lines }: Page): Badge[] {
  return tags.flatMap(({ name, attributes }, index) => {
    const [source, link] = [attributes.get("src"), tags[index - 1]?.attributes.get("href")];
    if (name !== "img" || !source || !link || !isBadge(source.value)) return [];
    const upToSource = [
      ...lines.slice(link.span.line - 1, source.span.line - 1),
      lines[source.span.line - 1]?.slice(0, source.span.column),
    ];
    const isClosed = /<\/a\b/i.test(upToSource.join("\n").slice(link.span.column));
    return isClosed ? [] : { source: source.value, at: source.span, target: link.value };
  });
}
