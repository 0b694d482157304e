import { type Place, standardModule, type syntax } from "@internal/python-model";
import type { Snippet } from "../../../languages/python/snippet.ts";
import { apiWordsIn, otherHomes } from "../moved-imports.ts";
import type { SnippetScope } from "../names.ts";
import { isImport, nodesAround, parentOf } from "../sites.ts";
import { WELL_KNOWN_MODULE } from "../standard-imports.ts";

/** Where a name that a snippet never imports can be imported from. */
export interface Source {
  /** The module that has the name. Undefined where the name is a module itself. */
  readonly module: string | undefined;
  /** Undefined for the standard library. */
  readonly place?: Place;
  /** Whether nothing else can be meant, so that a fix may import it. */
  readonly isSure: boolean;
}

/** Names of the standard library that a snippet means when it uses them bare. `typing` is asked in annotations. */
const STANDARD_NAMES = new Map(
  Object.entries({
    abc: "ABC abstractmethod",
    collections: "OrderedDict defaultdict deque namedtuple",
    "concurrent.futures": "ProcessPoolExecutor ThreadPoolExecutor",
    contextlib: "AsyncExitStack ExitStack asynccontextmanager contextmanager",
    dataclasses: "asdict dataclass",
    datetime: "timedelta",
    enum: "Enum IntEnum StrEnum",
    functools: "cached_property lru_cache partial wraps",
    io: "BytesIO StringIO",
    pathlib: "Path",
    typing: "NamedTuple TypeVar TypedDict",
  }).flatMap(([module, names]) => names.split(" ").map((name) => [name, module] as const)),
);
const TYPING_ALONE = /^(?:Any|Dict|List|Optional|Tuple|Callable)$/;

const SHOWCASE = /\.(?:examples?|demos?|samples?|tests?|templates?|tutorials?|benchmarks?)(?:\.|$)/;

const isClassName = (name: string) => /^[A-Z]\w*[a-z]/.test(name);
const isCompound = (name: string) => /[a-z\d][A-Z_]|^[A-Z]{2,}[a-z]/.test(name);

const modulesImportedBy = ({ body }: Snippet): string[] =>
  body.filter(isImport).flatMap((at) => (at.kind === "from" ? at.module.text : at.names.map(({ name }) => name.text)));

/** `uses` are all the places where the snippet reads the name. */
export function sourceOf(uses: readonly syntax.Name[], snippet: Snippet, scope: SnippetScope): Source | undefined {
  const [first] = uses;
  if (!first) return undefined;
  const [own, standard] = [inProject(first, snippet, scope), inStandardLibrary(first.id, uses, snippet)];
  const source = own ?? standard;
  // One word, such as `Dataset` or `Path`, may as well be of another library that the snippet uses.
  const usesOthers = modulesImportedBy(snippet).some(
    (dotted) => !standardModule(dotted) && scope.importModule(dotted).kind !== "found",
  );
  const isCommon =
    source?.module !== undefined && !isCompound(first.id) && !/^(?:typing|dataclasses)$/.test(source.module);
  return source && ((own && standard) || (isCommon && usesOthers)) ? { ...source, isSure: false } : source;
}

function inStandardLibrary(name: string, uses: readonly syntax.Name[], snippet: Snippet): Source | undefined {
  const parents = uses.map((use) => parentOf(use, snippet));
  const module = WELL_KNOWN_MODULE.test(name) ? standardModule(name) : undefined;
  if (module) {
    const members = parents.map((parent) => (parent?.kind === "attribute" ? parent.name.text : undefined));
    // `datetime.now()` means the class, and `urllib.parse` needs an import of its own.
    const isOffered = (member: string | undefined) =>
      member !== undefined && module.mayHave(member) && (name === "os" || !standardModule(`${name}.${member}`));
    if (members.every(isOffered)) return { module: undefined, isSure: true };
    return name === "datetime" && members.includes("now") ? { module: name, isSure: true } : undefined;
  }
  const isType =
    TYPING_ALONE.test(name) || parents.every((parent, at) => parent?.kind === "subscript" && parent.value === uses[at]);
  if (isType && isClassName(name) && standardModule("typing")?.offered.includes(name))
    return { module: "typing", isSure: true };
  const home = STANDARD_NAMES.get(name);
  const isUsedAsSuch = (use: syntax.Name) => isClassName(name) || name === "ABC" || isCalled(use, snippet);
  return home && uses.every(isUsedAsSuch) ? { module: home, isSure: true } : undefined;
}

/** `@task` and `@task(…)` */
function isDecorator(name: syntax.Name, snippet: Snippet): boolean {
  const [parent, outer] = nodesAround(name, snippet);
  const [node, holder] = parent?.kind === "call" && parent.callee === name ? [parent, outer] : [name, parent];
  return (holder?.kind === "def" || holder?.kind === "class") && holder.decorators.includes(node);
}

/** Called, or applied as a decorator. */
function isCalled(name: syntax.Name, snippet: Snippet): boolean {
  const [parent] = nodesAround(name, snippet);
  return (parent?.kind === "call" && parent.callee === name) || isDecorator(name, snippet);
}

/** A class or function of a package of this repo that the snippet imports from, or that package itself. */
function inProject(use: syntax.Name, snippet: Snippet, scope: SnippetScope): Source | undefined {
  const name = use.id;
  const written = modulesImportedBy(snippet);
  const isAllStandard = isClassName(name) && written.length > 0 && written.every((dotted) => standardModule(dotted));
  const imported = (isAllStandard ? scope.packagesMeant : written).flatMap((dotted) => {
    const module = scope.importModule(dotted);
    return module.kind === "found" ? [{ dotted, module: module.value }] : [];
  });
  const parent = parentOf(use, snippet);
  const whole = imported.some(({ dotted }) => dotted.split(".")[0] === name) ? scope.importModule(name) : undefined;
  if (whole?.kind === "found" && parent?.kind === "attribute" && whole.value.member(parent.name.text).kind === "found")
    return {
      module: undefined,
      place: whole.value.place,
      isSure: !whole.value.submoduleNames().includes(parent.name.text),
    };

  // A function of one word, such as `evaluate`, is as likely the reader's own.
  const isFunction = isCalled(use, snippet) && (isCompound(name) || isDecorator(use, snippet));
  const kind = isClassName(name) ? "class" : isFunction ? "function" : undefined;
  if (!kind) return undefined;
  const near = imported.flatMap(({ dotted, module }) => {
    const member = module.member(name);
    const listed = module.publicNames();
    const isOffered = member.kind === "found" && ("kind" in listed || listed.includes(name));
    if (!isOffered) return [];
    // A module that imports the name for its own use is not where readers get it, and may stop doing so.
    const { path, line } = member.value.place;
    const homes = module.isPackage || path === module.place.path ? [] : otherHomes(name, dotted, scope);
    const own = homes.find((home) => home.member.place.path === path && home.member.place.line === line);
    return [own ?? { module: dotted, member: member.value }];
  });
  const hasOneDefinition = () => scope.model.definitions.named(name).length === 1;
  const isTelling = () => kind === "class" || (isCompound(name) && hasOneDefinition());
  const far = () =>
    !isAllStandard && isTelling() ? imported.flatMap(({ dotted }) => otherHomes(name, dotted, scope)) : [];
  // The `User` of a package's examples is not the reader's `User`.
  const isInSight = ({ module }: { module: string }) =>
    !SHOWCASE.test(module) || written.some((dotted) => SHOWCASE.test(dotted));
  // Nor is a helper among its utilities the reader's function of that name.
  const isHelper = ({ module }: { module: string }) => kind === "function" && /\.utils\./.test(module);
  // A name that only a deep module has, and no package exports, is not offered to readers.
  const isBuried = ({ module }: { module: string }) => {
    const home = module.split(".").length > 3 ? scope.importModule(module) : undefined;
    return home?.kind === "found" && !home.value.isPackage;
  };
  const homes = (near.length > 0 ? near : far().filter((home) => isInSight(home) && !isHelper(home))).filter(
    ({ member }) => member.value.kind === kind,
  );
  const [home] = homes;
  if (!home || (near.length === 0 && homes.every(isBuried))) return undefined;
  const { place, deprecation } = home.member;
  const isOnly = homes.every(({ member }) => member.place.path === place.path && member.place.line === place.line);
  const isSameApi = ["", ...written].some((dotted) => apiWordsIn(dotted) === apiWordsIn(home.module));
  return {
    module: home.module,
    place,
    isSure:
      isOnly &&
      isSameApi &&
      !deprecation &&
      (near.length > 0 || (kind === "class" && isCompound(name) && hasOneDefinition())),
  };
}
