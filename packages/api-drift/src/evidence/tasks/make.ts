import { joinPath, type Place, query, type Repo } from "@internal/rule-kit";
import { indexOutside, Variables, wordsOf } from "./make-variables.ts";
import { ANY, noTasks, readInto, type Tasks } from "./tasks.ts";

export const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

const ASSIGNMENT = /^(?:(?:export|override|private) +){0,3}([^\s:=]+?)\s*(:{1,3}=|[+?!]?=)/;
const DEFINE = /^(?:(?:export|override) +){0,2}define +(\S+)/;
const INCLUDE = /^(-|s)?include\s+/;
const DIRECTIVE = /^(?:else|export|unexport|vpath|undefine)(?:\s|$)/;
/** It holds variables, and no rules. */
const SETTINGS_FILE = /(?:^|[./])env(?:\.[\w.]+)?$/;

/** The targets that make has when it runs in `folder` with these makefiles. */
export const makeTargets = query("make targets", (repo, folder: string, files: readonly string[]): Tasks => {
  const reader = new MakefileReader(repo, folder);
  for (const file of files) reader.readFile(file);
  return reader.tasks;
});

class MakefileReader {
  readonly tasks = noTasks();
  readonly #repo: Repo;
  readonly #folder: string;
  readonly #variables = new Variables();
  #place: Place = { path: "" };
  #conditions = 0;

  constructor(repo: Repo, folder: string) {
    this.#repo = repo;
    this.#folder = folder;
    this.#variables.assign("CURDIR", "=", ".", false);
  }

  readFile(path: string): void {
    const lines = readInto(this.tasks, this.#repo, path).split("\n");
    for (let index = 0; index < lines.length; index++) {
      this.#place = { path, line: index + 1 };
      const parts = [lines[index] ?? ""];
      while (parts.at(-1)?.endsWith("\\")) parts.push(lines[++index] ?? "");
      const whole = parts.map((part) => part.replace(/\\$/, "")).join(" ");
      const line = whole.replace(/(?<!\\)#.*/, "").trim();
      const defined = DEFINE.exec(line)?.[1];
      // Inside a condition, authors indent assignments with tabs too.
      if (whole.startsWith("\t") && !(this.#conditions > 0 && ASSIGNMENT.test(line))) continue;
      if (defined) {
        const start = ++index;
        while (index < lines.length && !/^\s*endef\b/.test(lines[index] ?? "")) index++;
        this.#variables.assign(defined, "=", lines.slice(start, index).join("\n"), false);
      } else if (line) this.#readLine(line);
    }
  }

  #readLine(line: string): void {
    const [assignment, name = "", operator = ""] = ASSIGNMENT.exec(line) ?? [];
    const [include, isOptional] = INCLUDE.exec(line) ?? [];
    if (assignment) {
      const value = line.slice(assignment.length).trim();
      this.#variables.assign(this.#variables.expand(name), operator, value, this.#conditions > 0);
    } else if (/^ifn?(?:eq|def)\b/.test(line)) this.#conditions++;
    else if (/^endif\b/.test(line)) this.#conditions--;
    else if (include) {
      const written = wordsOf(this.#variables.expand(line.slice(include.length)));
      for (const path of written) this.#include(path, isOptional !== undefined);
    } else if (!DIRECTIVE.test(line)) this.#readRule(line);
  }

  #readRule(written: string): void {
    const line = indexOutside(written, ":") < 0 ? this.#variables.expand(written) : written;
    const colon = indexOutside(line.replaceAll("\\:", "  "), ":");
    if (colon < 0) {
      if (line.includes(ANY) && !written.startsWith("$(shell")) this.#leaveOpen("computes rules");
      return;
    }
    const rest = line.slice(colon + 1).trim();
    // `target: NAME = value` sets a variable, and defines nothing.
    if (ASSIGNMENT.test(rest) && !rest.includes(";")) return;
    const { names } = this.tasks;
    for (const target of wordsOf(this.#variables.expand(line.slice(0, colon).replace(/&$/, "")))) {
      const name = target.replaceAll("\\:", ":").replace("%", ANY).replace(/^\.\//, "");
      if (name === ".PHONY") {
        for (const phony of wordsOf(this.#variables.expand(rest)))
          if (!names.has(phony) && !phony.includes(ANY)) names.set(phony, { ...this.#place, isHollow: true });
      } else if (name === ".DEFAULT" || !name.replaceAll(ANY, "")) this.#leaveOpen("has a rule that may take any name");
      else if (names.get(name)?.isHollow ?? true) names.set(name, this.#place);
    }
  }

  #include(written: string, isOptional: boolean): void {
    if (SETTINGS_FILE.test(written)) return;
    const path = joinPath(this.#folder, written);
    if (written.includes(ANY) || /^[/~]|[*?[]/.test(written)) this.#leaveOpen("includes a file that is not known");
    else if (!isOptional || this.#repo.kind(path) !== "absent") this.readFile(path);
  }

  #leaveOpen(why: string): void {
    this.tasks.open ??= `${this.#place.path}:${this.#place.line} ${why}`;
  }
}
