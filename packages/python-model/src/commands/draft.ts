import type { Place } from "../answer.ts";
import type { CommandOption, Positional } from "./command.ts";
import type { CallArguments, Traced, TracedFunction } from "./trace/values.ts";

export interface Declarations {
  readonly options: CommandOption[];
  readonly positionals: Positional[];
  /** Where the command may have got more parameters that cannot be read. */
  doubt?: Place | undefined;
}

export const noDeclarations = (): Declarations => ({ options: [], positionals: [] });

export const formatPlace = ({ path, line }: Place): string => (line ? `${path}:${line}` : path);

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
  call: CallArguments;
  readonly declared = noDeclarations();
  readonly subcommands: Registration[] = [];
  /** The settings that `set_defaults` gives another default. `*` stands for any. */
  readonly redefaulted = new Set<string>();
  isGroup: boolean;
  /** What it calls itself. */
  names: readonly string[] = [];
  /** Where a module gives it a name. For what a shared factory makes, that says more than the call. */
  namedAt: Place | undefined;
  /** Its class, where that is not the library's own. */
  cls: Traced | undefined;
  /** The class that the program itself called to make it, whose `__init__` has been followed. */
  constructed: Traced | undefined;
  subparserClass: Traced | undefined;
  /** The function that it runs. */
  handler: TracedFunction | undefined;
  /** Where it may have got subcommands that cannot be read. */
  subcommandsOpenAt: Place | undefined;
  /** Where it is told to let unknown arguments pass. */
  lenientAt: Place | undefined;

  constructor(library: Draft["library"], call: CallArguments, isGroup = false) {
    this.library = library;
    this.call = call;
    this.isGroup = isGroup;
  }

  get value(): Traced {
    return { kind: "command", draft: this };
  }

  open(place: Place): void {
    this.declared.doubt ??= place;
    this.subcommandsOpenAt ??= place;
  }

  /** The command was passed to code that cannot be followed, which may add commands to a group or anything to a parser. */
  markEscaped(place: Place, as: "command" | "subparsers"): void {
    if (as === "subparsers" || (this.isGroup && this.library !== "argparse")) this.subcommandsOpenAt ??= place;
    else this.open(place);
  }
}
