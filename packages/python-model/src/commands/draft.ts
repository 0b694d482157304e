import type { Place } from "../answer.ts";
import type { CommandOption, Positional } from "./command.ts";
import type { Given, Traced, TracedFunction } from "./trace/values.ts";

export interface Declarations {
  readonly options: CommandOption[];
  readonly positionals: Positional[];
  /** Where it may have got others that cannot be read. */
  doubt?: Place | undefined;
}

export const noDeclarations = (): Declarations => ({ options: [], positionals: [] });

export const at = ({ path, line }: Place): string => (line ? `${path}:${line}` : path);

/** A subcommand, as its group knows it. */
export interface Registration {
  readonly draft: Draft;
  /** Its name, then its aliases. Empty if it has no name of its own. */
  readonly names: readonly string[];
  readonly hidden: boolean;
  readonly place: Place;
}

/** A command while the program is still declaring it. */
export class Draft {
  readonly library: "argparse" | "click" | "typer";
  /** The call that made it, with its settings. */
  call: Given;
  readonly declared = noDeclarations();
  readonly subcommands: Registration[] = [];
  isGroup: boolean;
  /** What it calls itself. */
  names: readonly string[] = [];
  /** Where a module gives it a name. For what a shared factory makes, that says more than the call. */
  namedAt: Place | undefined;
  /** Its class, where that is not the library's own. */
  cls: Traced | undefined;
  subparserClass: Traced | undefined;
  /** The function that it runs. */
  handler: TracedFunction | undefined;
  /** Where it may have got subcommands that cannot be read. */
  subcommandDoubt: Place | undefined;
  /** Where it is told to let unknown arguments pass. */
  lenientAt: Place | undefined;

  constructor(library: Draft["library"], call: Given, isGroup = false) {
    this.library = library;
    this.call = call;
    this.isGroup = isGroup;
  }

  get value(): Traced {
    return { kind: "command", draft: this };
  }

  open(place: Place): void {
    this.declared.doubt ??= place;
    this.subcommandDoubt ??= place;
  }

  /** Code that cannot be followed has it. Such code adds commands to a click group, and anything to a parser. */
  lose(place: Place, as: "command" | "subparsers"): void {
    if (as === "subparsers" || (this.isGroup && this.library !== "argparse")) this.subcommandDoubt ??= place;
    else this.open(place);
  }
}
