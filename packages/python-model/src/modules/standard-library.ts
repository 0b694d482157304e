import { TABLE } from "./standard-library-table.ts";

/** What a module of the standard library has, in any version from 3.9 on and on any platform. */
export interface StandardModule {
  /** The names that it is meant to offer. */
  readonly offered: readonly string[];
  /** Constants and private names are not in the table, so it may have any of those. */
  mayHave(name: string): boolean;
}

let lines: ReadonlyMap<string, string> | undefined;
const modules = new Map<string, StandardModule>();

/** Only the line of a module that is asked for is split. */
export function standardModule(dotted: string): StandardModule | undefined {
  lines ??= new Map(
    TABLE.split("\n")
      .filter(Boolean)
      .map((line) => [line.slice(0, line.indexOf(":")), line]),
  );
  const line = lines.get(dotted);
  if (line && !modules.has(dotted)) modules.set(dotted, moduleIn(line));
  return modules.get(dotted);
}

function moduleIn(line: string): StandardModule {
  const [, offered = [], others = []] = line.split(":").map((names) => names.split(" "));
  return {
    offered,
    mayHave: (name) => !/^(?!_).*[a-z]/.test(name) || offered.includes(name) || others.includes(name),
  };
}

/** The modules of the standard library that offer a name, without those whose package offers it too. */
export function standardHomesOf(name: string): string[] {
  const homes = TABLE.split("\n").flatMap((line) => {
    if (!line.includes(name)) return [];
    const [module = "", offered = ""] = line.split(":");
    return ` ${offered} `.includes(` ${name} `) ? module : [];
  });
  return homes.filter((module) => !homes.some((other) => module.startsWith(`${other}.`)));
}
