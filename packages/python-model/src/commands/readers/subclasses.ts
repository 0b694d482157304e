import type { Place } from "../../answer.ts";
import type { SourceFile } from "../../source-file.ts";
import { bindingsOf } from "../../syntax/bindings.ts";
import type { Call, FunctionDef } from "../../syntax/tree.ts";
import { dottedName, lastName, nodesIn, stringOf } from "../../syntax/walk.ts";
import { ancestorsOf } from "../trace/classes.ts";
import { force, type Traced, type TracedClass } from "../trace/values.ts";

/** How a command's class departs from the library's. */
export interface Overrides {
  /** Where it may take other options, here and in its subcommands. */
  options?: Place;
  subcommands?: Place;
  /** Flags that it may pick out of the arguments itself. */
  readonly intercepted: string[];
}

export const GROUP_CLASS =
  /^(?:click\.(?:Rich)?Group|typer\.TyperGroup|click_default_group\.DefaultGroup|click_aliases\.ClickAliasedGroup|click_didyoumean\.DYMGroup|click_help_colors\.HelpColorsGroup)$/;
export const COMMAND_CLASS = /^(?:click\.(?:Rich)?Command|typer\.TyperCommand|click_help_colors\.HelpColorsCommand)$/;
const PLAIN_BASE = /^(?:argparse\.ArgumentParser|typer\.Typer|builtins\.object)$/;
const QUOTED_FLAG = /(?<=["'])--?[\w-]+(?==?["'])/g;
const DECLARING = /^(?:params|context_settings|\w*(?:command|option|argument)s?)$/i;
const TAKES_ARGUMENTS = /^(?:parse_args|resolve_command|make_context|main|__call__)$/;
const CHANGES_OPTIONS =
  /^(?:get_params|make_parser|add_argument|_?parse_known_args|_parse_optional|_get_option_tuples|_check_value|_get_values?|ignore_unknown_options|command_class)$/;

const ownClasses = (cls: Traced | undefined) => (cls ? ancestorsOf(cls).filter((at) => at.kind === "class") : []);

/** Whether a class that a library will construct has an `__init__` that reaches for its parameters or commands. */
export const mayDeclareWhenMade = (cls: Traced | undefined): boolean =>
  ownClasses(cls).some(({ frame }) => {
    const initialiser = force(frame.names.get("__init__"));
    if (initialiser.kind !== "function") return frame.names.has("__init__");
    const { body } = initialiser.def;
    const words = [
      ...nodesIn(body, "attribute").map(({ name }) => name.text),
      ...nodesIn(body, "constant").map(stringOf),
      ...nodesIn(body, "call").flatMap(({ keywords }) => keywords.map(({ name }) => name?.text)),
    ];
    return words.some((word) => DECLARING.test(word ?? ""));
  });

/** A click group whose `command` builds the options from the function's signature, as typer does. */
export const readsSignatures = (cls: Traced | undefined): boolean =>
  ownClasses(cls).some(({ frame }) => frame.names.has("command") && traitsOf(frame.file.source).inspects);

const traits = new WeakMap<SourceFile, { readonly inspects: boolean; readonly flags: readonly string[] }>();

/** Whether a file looks at signatures, and the flags that it spells out. One class may serve every group. */
function traitsOf(source: SourceFile) {
  const known = traits.get(source) ?? {
    inspects: /inspect\.signature\(|get_type_hints\(/.test(source.text),
    flags: source.text.match(QUOTED_FLAG) ?? [],
  };
  traits.set(source, known);
  return known;
}

export function overridesOf(cls: Traced | undefined, place: Place): Overrides {
  const overrides: Overrides = { intercepted: [] };
  for (const ancestor of cls ? ancestorsOf(cls) : []) {
    const name = ancestor.kind === "external" ? ancestor.name : "";
    if (ancestor.kind === "class") readOverrides(ancestor, overrides, readsSignatures(cls));
    else if (![PLAIN_BASE, GROUP_CLASS, COMMAND_CLASS].some((known) => known.test(name))) {
      overrides.options ??= place;
      overrides.subcommands ??= place;
    }
  }
  return overrides;
}

function readOverrides({ frame, def: cls }: TracedClass, overrides: Overrides, isTyperLike: boolean): void {
  for (const [name, lazy] of frame.names) {
    const member =
      TAKES_ARGUMENTS.test(name) || /^(?:get_command|add_command|command|group)$/.test(name) ? force(lazy) : undefined;
    const def = member?.kind === "function" ? member.def : undefined;
    const place = frame.placeOf(def ?? cls);
    if (CHANGES_OPTIONS.test(name) && !(isTyperLike && name === "command_class")) overrides.options ??= place;
    if (name === "get_command" && !(def && onlySplitsNames(def))) overrides.subcommands ??= place;
    if (def && /^(?:add_command|command|group)$/.test(name)) {
      const words = nodesIn(def.body, "attribute").map((node) => node.name.text);
      if (words.some((word) => /^(?:params|option|Option)$/.test(word))) overrides.options ??= place;
      if (/alias/i.test(frame.file.source.text.slice(def.start, def.end))) overrides.subcommands ??= place;
    }
    if (!TAKES_ARGUMENTS.test(name)) continue;
    const handling = def ? handlingOf(def) : "changes";
    if (handling !== "passes") overrides.subcommands ??= place;
    if (handling === "changes") overrides.options ??= place;
    for (const flag of traitsOf(frame.file.source).flags) overrides.intercepted.push(flag);
  }
}

/** It looks among the registered commands only, and reads a name such as `list | ls` as two. */
function onlySplitsNames({ body }: FunctionDef): boolean {
  const calls = nodesIn(body, "call").map((call) => lastName(call) ?? "");
  return (
    calls.includes("split") &&
    calls.every((name) => /^(?:super|get_command|split|strip|items|values|keys|get)$/.test(name))
  );
}

/** Whether an override hands the arguments to the library as they came, may deal with them itself, or changes them. */
function handlingOf({ name, body, parameters }: FunctionDef): "passes" | "diverts" | "changes" {
  const isInherited = (call: Call) => lastName(call) === name.text;
  const [inherited, ...others] = nodesIn(body, "call").filter(isInherited);
  const { names, mutated } = bindingsOf(body);
  const words = parameters.map((parameter) => parameter.name.text).find((text) => /^arg[sv]$/.test(text)) ?? "";
  const given = [...(inherited?.args ?? []), ...(inherited?.keywords.map(({ value }) => value) ?? [])];
  const isHandedOn = given.some((node) => dottedName(node.kind === "starred" ? node.value : node) === words);
  if (!inherited || others.length > 0 || !isHandedOn || names.has(words) || mutated.has(words)) return "changes";
  const leavesEarly = [...nodesIn(body, "return"), ...nodesIn(body, "raise")].some(({ end }) => end <= inherited.start);
  const recovers = nodesIn(body, "try").some(({ handlers }) =>
    handlers.some((handler) => handler.body.at(-1)?.kind !== "raise" || nodesIn(handler.body, "return").length > 0),
  );
  return leavesEarly || recovers ? "diverts" : "passes";
}
