import { nodesIn, type PyModule, type syntax } from "@internal/python-model";
import { code, limits, nameOf, type Place, type Span } from "@internal/rule-kit";
import { type Snippet, snippetsOf } from "../../../languages/python/snippet.ts";
import { movedImports } from "../../python/import-fix.ts";
import { MOVE_UNPROVEN, type PageInChange, type StaleMention } from "./mention.ts";
import { homeOf } from "./owners.ts";

const DOTTED = /(?<![\w./-])[A-Za-z_]\w{0,100}(?:\.\w{1,100}){0,12}/g;
const BEFORE_MODULE = /(?:^[\s>.!`]*(?:import|from)|[\s`]-m|^[\s#]*:::|automodule(?:::|\})) $/;

interface Home {
  readonly dotted: string;
  readonly place: Place;
  readonly caveat?: string | undefined;
}

const withoutSuffix = (path: string) => path.replace(/(?:\/__init__)?\.py$/, "");

/** The dotted names and imports of a page whose module has moved, or whose definition has moved to another. */
export function staleModules(context: PageInChange): StaleMention[] {
  const { page, learned } = context;
  const text = page.lines.join("\n");
  const stems = [...learned.moves.keys()].map((path) => nameOf(withoutSuffix(path)));
  if (![...stems, ...learned.movedNames].some((word) => text.includes(word))) return [];
  const snippets = page.blocks
    .filter(({ content }) => content.text.length <= limits.blockCharacters)
    .flatMap(snippetsOf);
  const statements = snippets.flatMap((snippet) => nodesIn(snippet.body, "from").map((node) => ({ snippet, node })));
  const importLines = new Set(statements.map(({ snippet, node }) => snippet.content.span(node.start, node.end).line));
  const dotted = page.lines.flatMap((line, index) =>
    importLines.has(index + 1) ? [] : inLine(line, index + 1, context),
  );
  return [...statements.flatMap(({ snippet, node }) => inImport(snippet, node, snippets, context)), ...dotted];
}

function inLine(text: string, line: number, context: PageInChange): StaleMention[] {
  return [...text.matchAll(DOTTED)].flatMap(({ 0: written, index }): StaleMention | never[] => {
    const isModule = BEFORE_MODULE.test(text.slice(Math.max(0, index - 40), index));
    const steps = written.split(".");
    if (steps.length === 1 && !isModule) return [];
    const count = steps.findIndex((_, at) => !oldModule(steps.slice(0, at + 1).join("."), context));
    const old = steps.slice(0, count < 0 ? undefined : count).join(".");
    const name =
      steps[count] ??
      /^(?::| import )(\w+)/.exec(text.slice(index + written.length, index + written.length + 100))?.[1];
    // `kiln.toml` and `kiln.dev` are not of the module.
    if (!old || (count === 1 && oldModule(old, context)?.member(name ?? "").kind !== "found")) return [];
    const home = homeNow(old, name, context);
    if (!home || home.dotted === old) return [];
    return {
      ...mentionOf(old, name, home, context),
      at: { line, column: index + 1, length: old.length },
      form: "text",
    };
  });
}

function mentionOf(old: string, name: string | undefined, home: Home, context: PageInChange) {
  const isWhole = homeNow(old, undefined, context)?.dotted === home.dotted;
  const what = isWhole || !name ? undefined : `${code(name)} has moved from ${code(old)} to`;
  return { old, now: [home.dotted], place: home.place, what, caveat: home.caveat };
}

function inImport(
  snippet: Snippet,
  statement: syntax.FromImport,
  all: readonly Snippet[],
  context: PageInChange,
): StaleMention[] {
  const spanOf = ({ start, end }: syntax.Extent): Span => snippet.content.span(start, end);
  const old = statement.module.text;
  if (old.startsWith(".") || !oldModule(old, context)) return [];
  const mentions: StaleMention[] = [];
  const moves = statement.names.flatMap((imported) => {
    const { name, alias } = imported;
    const submodule = oldModule(`${old}.${name.text}`, context) && homeNow(`${old}.${name.text}`, undefined, context);
    const dot = submodule?.dotted.lastIndexOf(".") ?? -1;
    const home =
      submodule && dot > 0
        ? { ...submodule, dotted: submodule.dotted.slice(0, dot) }
        : homeNow(old, name.text, context);
    const stem = submodule?.dotted.slice(dot + 1) ?? name.text;
    if (home && stem !== name.text) {
      const uses = (alias ? [] : all).flatMap(({ body, content }) =>
        nodesIn(body, "attribute").flatMap(({ value }) =>
          value.kind === "name" && value.id === name.text ? content.span(value.start, value.end) : [],
        ),
      );
      for (const at of [spanOf(name), ...uses])
        mentions.push({ at, old: name.text, now: [stem], place: home.place, form: "code", caveat: home.caveat });
    }
    return home && home.dotted !== old ? { imported, module: home.dotted, home } : [];
  });
  if (!moves[0]) return mentions;
  const textOf = ({ start, end }: syntax.Extent) => snippet.content.text.slice(start, end);
  const edits = movedImports(statement, moves, { spanOf, textOf, whole: context });
  const obstacle = edits ? undefined : "the import has to be split";
  const { imported, home } = moves[0];
  const mention = mentionOf(old, imported.name.text, home, context);
  // Other rules mark the module if it is gone, and else each name that it has lost.
  const isGone = context.after.importModule(old, context.page.folder).kind !== "found";
  const last = isGone ? statement.module : (moves.at(-1)?.imported.name ?? statement.module);
  const moved = {
    ...mention,
    at: spanOf({ start: statement.module.start, end: last.end }),
    form: "code" as const,
    edits,
    obstacle,
    caveat: moves.map((move) => move.home.caveat).find(Boolean),
  };
  return [moved, ...mentions];
}

function oldModule(dotted: string, { before, page }: PageInChange): PyModule | undefined {
  const module = before.importModule(dotted, page.folder);
  return module.kind === "found" ? module.value : undefined;
}

/** The module that is to be named today in place of an old one, for its member `name` if one follows. */
function homeNow(dotted: string, name: string | undefined, context: PageInChange): Home | undefined {
  const home = successorOf(dotted, name, context);
  return home && hasGuessedRoot(home, dotted, context)
    ? { ...home, caveat: home.caveat ?? "the new name starts at a folder that is not a package" }
    : home;
}

/** `lib/kiln/` imports as `lib.kiln` in a checkout, but it may well be installed as `kiln`. */
function hasGuessedRoot({ dotted, place }: Home, old: string, { after }: PageInChange): boolean {
  const [top, ...rest] = dotted.split(".");
  if (rest.length === 0 || top === old.split(".")[0]) return false;
  const folder = withoutSuffix(place.path).split("/").slice(0, -rest.length).join("/");
  return !after.tree.isFile(`${folder}/__init__.py`);
}

function successorOf(dotted: string, name: string | undefined, context: PageInChange): Home | undefined {
  const { learned, after, page } = context;
  const module = oldModule(dotted, context);
  if (!module) return undefined;
  const { path } = module.locations[0];
  const from = [`${path}.py`, `${path}/__init__.py`, path].find((at) => learned.moves.has(at)) ?? "";
  const to = learned.moves.get(from);
  const today = after.importModule(dotted, page.folder);
  // A file that has moved and is still there only warns of the move.
  const hasMoved = to && (today.kind !== "found" || after.tree.isFile(`${path}.py`));
  const whole = hasMoved
    ? homeAt({ path: to }, dotted, context, learned.isMoveProven(from) ? undefined : MOVE_UNPROVEN)
    : today.kind === "found"
      ? { dotted, place: { path } }
      : undefined;
  const member = name === undefined ? undefined : module.member(name);
  const succession = member?.kind === "found" ? learned.successionOf(homeOf(member.value), name ?? "") : undefined;
  if (!succession || succession.rivals.length > 0) return whole;
  const there = whole && after.importModule(whole.dotted, page.folder);
  const isOffered = there?.kind === "found" && there.value.member(succession.now.name).kind !== "absent";
  const home = isOffered ? whole : homeAt(succession.now, dotted, context);
  // A definition that has kept its name, or whose rename is proven, shows where its own import leads.
  return home && { ...home, caveat: succession.obstacle ?? succession.caveat };
}

/** The dotted name by which the page can import a file, from the same top package if it can. */
function homeAt(place: Place, like: string, { after, page }: PageInChange, caveat?: string): Home | undefined {
  const path = withoutSuffix(place.path);
  const steps = path.split("/");
  const names = steps.map((_, index) => steps.slice(index).join(".")).reverse();
  const importable = names.filter((dotted) => {
    const module = /^[\w.]+$/.test(dotted) ? after.importModule(dotted, page.folder) : undefined;
    return module?.kind === "found" && module.value.locations.some((location) => location.path === path);
  });
  const dotted = importable.find((name) => name.split(".")[0] === like.split(".")[0]) ?? importable[0];
  return dotted === undefined ? undefined : { dotted, place, caveat };
}
