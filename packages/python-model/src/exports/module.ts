import type { Memo as Table } from "@internal/rule-kit/workspace";
import { type Absent, type Answer, found, lacking, lackOf, type Place, type Unknown, unknown } from "../answer.ts";
import { Memo } from "../memo.ts";
import { knownMember } from "../modules/known-libraries.ts";
import { makesSubmodules } from "../modules/openness.ts";
import { isModuleAt, type Layout, type Location, layoutAt } from "../modules/search-path.ts";
import { under } from "../paths.ts";
import { projectsAround } from "../project/discover.ts";
import { holdsPython } from "../project/layout.ts";
import { sourceFile } from "../source-file.ts";
import type { Modules, PyModule } from "../types/module.ts";
import type { Member } from "../types/values.ts";
import { FileScope } from "./file-scope.ts";

const COMPILED = /\.(?:so|pyd|pyc|pyx|c|cc|cpp|rs|proto|py\.in)$/;

/** A module, as its folders and source files show it. */
export class SourceModule implements PyModule {
  readonly model: Modules;
  readonly locations: readonly [Location, ...Location[]];
  readonly #members: Memo<Answer<Member>>;
  readonly #submodules: Table<string, Answer<PyModule>>;
  readonly #layouts: Table<"", Layout>;
  readonly #scopes: Table<string, FileScope | Unknown>;

  constructor(model: Modules, locations: readonly [Location, ...Location[]]) {
    this.model = model;
    this.locations = locations;
    this.#members = new Memo(model);
    this.#submodules = model.tree.memo();
    this.#layouts = model.tree.memo();
    this.#scopes = model.tree.memo();
  }

  get #layout(): Layout {
    return this.#layouts.get("", () => layoutAt(this.locations[0]));
  }

  get isNamespace(): boolean {
    return this.#layout.isNamespace;
  }

  get isPackage(): boolean {
    return this.#layout.isPackage;
  }

  get isInstalled(): boolean {
    const [{ tree, path }] = this.locations;
    return tree !== this.model.tree || path.includes("site-packages/");
  }

  get name(): string {
    return this.locations[0].path.split("/").at(-1) ?? "";
  }

  get place(): Place {
    const { label = "", path } = this.locations[0];
    return { path: under(label, this.#layout.files.at(-1) ?? path) };
  }

  /** Its stub, then its implementation, as far as it has them. */
  get scopes(): readonly (FileScope | Unknown)[] {
    const { tree, label = "" } = this.locations[0];
    return this.#layout.files.map((path) =>
      this.#scopes.get(path, () => {
        const source = sourceFile(tree, path, under(label, path));
        return source.kind === "found" ? new FileScope(this, source.value) : source;
      }),
    );
  }

  get implementation(): FileScope | Unknown {
    return this.scopes.at(-1) ?? unknown(`${this.place.path} has no __init__.py`);
  }

  member(name: string): Answer<Member> {
    // An import cycle that comes back here gets the submodule, as in Python.
    const inCycle = () => {
      const submodule = this.#submoduleAsMember(name);
      return submodule.kind === "found" ? submodule : unknown(`the imports of \`${name}\` form a cycle`);
    };
    return this.#members.get(name, () => this.#findMember(name), inCycle);
  }

  #findMember(name: string): Answer<Member> {
    const known = this.isInstalled ? knownMember(this.locations[0].path, name) : undefined;
    if (known) return found({ value: { kind: "external", name: known }, place: this.place });
    const answers: Answer<Member>[] = [];
    for (const scope of this.scopes) {
      const answer = scope instanceof FileScope ? scope.member(name) : scope;
      if (answer.kind === "found") return answer;
      answers.push(answer);
    }
    const submodule = this.#submoduleAsMember(name);
    if (submodule.kind === "found") return submodule;
    // Whatever modules a package may make at run time, they are not named like classes.
    if (lackOf(submodule) || !/^[A-Z]/.test(name) || answers.length === 0) answers.push(lackOf(submodule) ?? submodule);
    const doubt = answers.find(({ kind }) => kind === "unknown");
    if (doubt) return doubt;
    if (/^__\w+__$/.test(name) && !/^__(?:version|all|author)__$/.test(name)) return unknown("Python sets this name");
    const names = ([] as string[]).concat(...answers.map((answer) => (answer.kind === "absent" ? answer.among : [])));
    // No hint is drawn from so many names, and to drop their repeats for each missing one takes long.
    const among = names.length > 20_000 ? names : [...new Set(names)];
    const absent: Absent = { kind: "absent", name, owner: this.name, place: this.place, among };
    // An extension module is private by custom.
    const mayBeModule = submodule.kind === "unknown" && (this.isNamespace || name.startsWith("_")) && lackOf(submodule);
    return mayBeModule ? lacking(absent, submodule.why) : absent;
  }

  #submoduleAsMember(name: string): Answer<Member> {
    const answer = this.submodule(name);
    return answer.kind === "found"
      ? found({ value: { kind: "module", module: answer.value }, place: answer.value.place })
      : answer;
  }

  publicNames(): readonly string[] | Unknown {
    const scope = this.implementation;
    return scope instanceof FileScope ? scope.publicNames() : scope;
  }

  submodule(name: string): Answer<PyModule> {
    return this.#submodules.get(name, () => this.#findSubmodule(name));
  }

  #findSubmodule(name: string): Answer<PyModule> {
    const folders = this.isPackage ? this.locations : [];
    const candidates = [...folders.map((at) => ({ ...at, path: under(at.path, name) })), ...this.#mapped(name)];
    const module = candidates.find(isModuleAt);
    const [first, ...others] = module ? [module] : candidates.filter(({ tree, path }) => tree.isFolder(path));
    if (first) return found(this.model.moduleAt([first, ...others]));

    const entries = folders.flatMap(({ tree, path }) => [...tree.list(path)]);
    if (
      entries.some(([entry, { kind }]) => entry.split(".")[0] === name && (COMPILED.test(entry) || kind === "unknown"))
    ) {
      return unknown(`\`${name}\` has no Python source that can be read`);
    }
    const { tree, path, label = "" } = this.locations[0];
    const isOwn = !this.isInstalled;
    const isIgnored = candidates.some((at) =>
      [at.path, `${at.path}.py`].some((file) => at.tree.kind(file) === "unknown"),
    );
    if (isIgnored || (isOwn && this.isPackage && /^_?version$|_pb2(?:_grpc)?$/.test(name))) {
      return unknown(`\`${name}\` may be generated by the build`);
    }
    const scope = this.implementation;
    if (scope instanceof FileScope && makesSubmodules(scope.source))
      return unknown(`${this.place.path} makes modules at run time`);
    const place = this.isPackage ? { path: `${under(label, path)}/` } : this.place;
    const absent: Absent = { kind: "absent", name, owner: this.name, place, among: this.submoduleNames() };
    if (this.isNamespace)
      return lacking(absent, `other distributions may add to the namespace package \`${this.name}\``);
    const isCompiled = isOwn && projectsAround(tree, path).some(({ compiled }) => compiled);
    return isCompiled ? lacking(absent, "the project builds extension modules") : absent;
  }

  submoduleNames(): string[] {
    const names = (this.isPackage ? this.locations : []).flatMap(({ tree, path }) =>
      [...tree.list(path)].flatMap(([entry, { kind }]) =>
        kind === "folder"
          ? holdsPython(tree, under(path, entry), 0)
            ? entry
            : []
          : (/^(\w+)\.pyi?$/.exec(entry)?.[1] ?? []),
      ),
    );
    return [...new Set(names)].filter((name) => !name.startsWith("__"));
  }

  /** A subpackage that `package-dir` maps to a folder outside its parent's. */
  #mapped(name: string): Location[] {
    const { tree, path } = this.locations[0];
    if (tree !== this.model.tree || !this.isPackage) return [];
    return projectsAround(tree, path).flatMap(({ packages }) =>
      [...packages]
        .flatMap(([dotted, at]) => (at === path ? (packages.get(`${dotted}.${name}`) ?? []) : []))
        .map((at) => ({ tree, path: at })),
    );
  }
}
