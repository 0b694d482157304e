import type { Place } from "../../answer.ts";
import { Draft } from "../draft.ts";
import { handOver } from "../trace/calls.ts";
import { ancestorsOf } from "../trace/classes.ts";
import type { Libraries, Trace } from "../trace/trace.ts";
import { argument, type CallArguments, type Lazy, native, type Traced, UNKNOWN } from "../trace/values.ts";
import { newParser, parserMethod } from "./argparse.ts";
import { clickFunction, clickMethod, newClickCommand } from "./click.ts";
import { COMMAND_CLASS, GROUP_CLASS, readsSignatures } from "./subclasses.ts";
import { typerCommand, typerMethod } from "./typer.ts";

/** The names of the library classes that a class is or extends. */
export const librariesOf = (cls: Traced): string[] =>
  ancestorsOf(cls).flatMap((ancestor) => (ancestor.kind === "external" ? ancestor.name : []));

function callLibrary(callee: Traced, call: CallArguments, trace: Trace): Lazy | undefined {
  const draft = draftOf(librariesOf(callee), call);
  if (draft) {
    draft.cls ??= callee;
    draft.constructed = callee;
    return draft.value;
  }
  if (callee.kind !== "external") return undefined;
  if (callee.name === "typer.run") {
    const app = new Draft("typer", call, true);
    typerCommand(app, { ...call, args: [] }, argument(call, "function", 0));
    return trace.parse(app, undefined, call.place);
  }
  if (callee.name === "typer.get_command") return call.args[0];
  return callee.name.startsWith("click.") ? clickFunction(callee.name.slice("click.".length), call) : undefined;
}

function draftOf(classes: readonly string[], call: CallArguments): Draft | undefined {
  if (classes.includes("argparse.ArgumentParser")) return newParser(call);
  if (classes.includes("typer.Typer")) return new Draft("typer", call, true);
  const isGroup = classes.some((name) => GROUP_CLASS.test(name));
  return isGroup || classes.some((name) => COMMAND_CLASS.test(name)) ? newClickCommand(call, isGroup) : undefined;
}

const runCommand = (draft: Draft, call: CallArguments, trace: Trace): Lazy =>
  trace.parse(draft, argument(call, "args", 0), call.place);

/** A subclass's own way to register a command is taken to do what the library's does. */
const isLibraryMethod = (draft: Draft, name: string): boolean =>
  draft.library !== "argparse" &&
  /^(?:command|group|add_command|add_typer|add_group|(?:group_)?callback|main)$/.test(name);

/** The lists and tables in which the libraries keep what has been declared. */
const INTERNALS = /^(?:params|commands|choices|registered_\w+|info|context_settings|_\w*(?:actions|parsers?|map))$/;

function commandMember(owner: Extract<Traced, { draft: Draft }>, name: string, trace: Trace, place: Place): Lazy {
  const { draft } = owner;
  const isTyperLike = draft.library === "typer" || (draft.library === "click" && readsSignatures(draft.cls));
  const method =
    draft.library === "argparse"
      ? parserMethod(draft, name, trace)
      : ((isTyperLike ? typerMethod(draft, name) : undefined) ?? clickMethod(draft, name));
  if (method) return { kind: "native", apply: method, self: owner };
  if (name === "main") return native((call) => runCommand(draft, call, trace));
  if (name === "__init__") {
    return native((call) => {
      draft.call = call;
      if (call.keywords.has("parents")) draft.open(call.place);
      return UNKNOWN;
    });
  }
  if (INTERNALS.test(name)) draft.open(place);
  return native((call) => {
    handOver(call, trace);
    if (!/^(?:print_|format_|get_|error$|exit$|register$|result_?callback$)/.test(name)) draft.open(call.place);
    return UNKNOWN;
  });
}

const SET_UP_NAME =
  /^(?:app|run|typer|add_typer|add_argument|set_defaults)$|(?:^|_)(?:cli|main|args|arguments|entry_?point)$|parse(?:r|_\w*arg)|argv|group|command|cmd|callback|register/i;

export const LIBRARIES: Libraries = {
  setUpNames: SET_UP_NAME,
  call: callLibrary,
  run: runCommand,
  member: commandMember,
  ignoresOverride: isLibraryMethod,
};
