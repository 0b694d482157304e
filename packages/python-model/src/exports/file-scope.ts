import { type Answer, found, lackOf, type Place, type Unknown, unknown } from "../answer.ts";
import { resolveBindings } from "../infer/resolve.ts";
import { Memo } from "../memo.ts";
import { bindsDynamically } from "../modules/openness.ts";
import { parentOf } from "../paths.ts";
import type { SourceFile } from "../source-file.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Body } from "../syntax/tree.ts";
import type { ModuleFile, Modules, PyModule } from "../types/module.ts";
import { builtin, type Member, type Value } from "../types/values.ts";
import { declaredAll } from "./all.ts";
import { lazyMember, lazyNames } from "./lazy.ts";

/** The names at the top level of one source file. */
export class FileScope implements ModuleFile {
  readonly module: PyModule;
  readonly source: SourceFile;
  readonly #bound: Memo<Answer<Member>>;
  readonly #publicNames: Memo<readonly string[] | Unknown>;

  constructor(module: PyModule, source: SourceFile) {
    this.module = module;
    this.source = source;
    this.#bound = new Memo(module.model);
    this.#publicNames = new Memo(module.model);
  }

  get model(): Modules {
    return this.module.model;
  }

  get body(): Body {
    return this.source.body;
  }

  get file(): FileScope {
    return this;
  }

  placeOf(offset: number): Place {
    return this.source.placeOf(offset);
  }

  lookup(name: string): Value {
    const answer = this.#own(name) ?? this.#starred(name);
    if (answer?.kind === "unknown" && bindingsOf(this.body).names.has(name)) return answer;
    return answer?.kind === "found" ? answer.value.value : builtin(name);
  }

  importModule(dotted: string): Answer<PyModule> {
    const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(dotted) ?? [];
    const [location] = this.module.locations;
    const folder = parentOf(this.source.path);
    if (!dots) return this.model.importModule(rest, location.tree === this.model.tree ? folder : "");
    const path = [...dots.slice(1)].reduce(parentOf, folder);
    const base: Answer<PyModule> = path.startsWith("..")
      ? unknown("it lies outside the repo")
      : found(this.model.moduleAt([{ ...location, path }]));
    return (rest ? rest.split(".") : []).reduce(
      (at: Answer<PyModule>, name) => (at.kind === "found" ? at.value.submodule(name) : at),
      base,
    );
  }

  /** What importers of this file get for a name, submodules aside. */
  member(name: string): Answer<Member> {
    const { names } = bindingsOf(this.body);
    const isForTypesOnly = names.get(name)?.every(({ condition }) => condition === "typing");
    const lazy = !names.has(name) || isForTypesOnly ? lazyMember(this, name) : undefined;
    // A name under `if TYPE_CHECKING` alone does not exist at run time, unless something loads it lazily.
    const own = isForTypesOnly && !lazy && !this.source.path.endsWith(".pyi") ? undefined : this.#own(name);
    const answers = [lazy?.kind === "found" && lazy.value.deprecation ? lazy : own];
    if (!own) answers.push(this.#starred(name), lazy);
    const decisive = answers.find((at) => at?.kind === "found") ?? answers.find((at) => at?.kind === "unknown");
    if (decisive) return decisive;
    if (bindsDynamically(this.source, name)) return unknown(`${this.placeOf(0).path} binds names at run time`);
    const listed = this.publicNames();
    const among = [...("kind" in listed ? names.keys() : listed), ...lazyNames(this)].filter((other) => other !== name);
    return { kind: "absent", name, owner: this.module.name, place: this.module.place, among };
  }

  publicNames(): readonly string[] | Unknown {
    const inCycle = () => unknown(`the star imports of ${this.source.path} form a cycle`);
    return this.#publicNames.get("", () => declaredAll(this) ?? this.#unlistedNames(), inCycle);
  }

  #unlistedNames(): readonly string[] | Unknown {
    const { names, stars } = bindingsOf(this.body);
    // A submodule becomes a name of its package once any code has imported it.
    let all = [...new Set([...names.keys(), ...this.module.submoduleNames()])].filter((name) => !name.startsWith("_"));
    for (const star of stars) {
      const module = this.importModule(star.module.text);
      const more =
        module.kind === "found" ? module.value.publicNames() : unknown(`\`${star.module.text}\` is not in this repo`);
      if ("kind" in more) return more;
      all = [...new Set([...all, ...more])];
    }
    return bindsDynamically(this.source, "") ? unknown(`${this.placeOf(0).path} binds names at run time`) : all;
  }

  #own(name: string): Answer<Member> | undefined {
    const bindings = bindingsOf(this.body).names.get(name);
    const inCycle = () => unknown(`\`${name}\` is defined by way of itself`);
    return bindings && this.#bound.get(name, () => found(resolveBindings(bindings, this)), inCycle);
  }

  #starred(name: string): Answer<Member> | undefined {
    let doubt: Answer<Member> | undefined;
    for (const star of bindingsOf(this.body).stars) {
      const module = this.importModule(star.module.text);
      const listed = module.kind === "found" ? module.value.publicNames() : undefined;
      if (listed && !("kind" in listed) && !listed.includes(name)) continue;
      const answer =
        module.kind === "found" ? module.value.member(name) : unknown(`\`${star.module.text}\` may export it`);
      // A module that imports the name back from this one gives no value, and the one that defines it may yet come.
      if (answer.kind === "found" && answer.value.value.kind !== "unknown") return answer;
      if (!lackOf(answer) && doubt?.kind !== "found") doubt = answer;
    }
    return doubt;
  }
}
