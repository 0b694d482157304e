import type { Place } from "../answer.ts";
import { type Command, type CommandOption, exactly } from "./command.ts";
import { type Declarations, type Draft, formatPlace, type Registration } from "./draft.ts";
import { librariesOf } from "./readers/libraries.ts";
import { mayDeclareWhenMade, overridesOf, readsSignatures } from "./readers/subclasses.ts";
import { signatureOf } from "./readers/typer.ts";
import type { Trace } from "./trace/trace.ts";
import { argument, type CallArguments, positionalCall, setting, textOf, textsOf } from "./trace/values.ts";
import { unimplementedAt } from "./unimplemented.ts";

/** What a command hands down to its subcommands. */
interface Inherited {
  readonly helpNames: readonly string[];
  readonly intercepted: ReadonlySet<string>;
  readonly openOptions: string | undefined;
  readonly above: readonly Draft[];
}

const because = (place: Place | undefined, what: string) => place && `${what} at ${formatPlace(place)}`;

/** The program's command, once all is declared. */
export function finishProgram(root: Draft, name: string, trace: Trace): Command {
  const inherited = { helpNames: ["--help"], intercepted: trace.intercepted, openOptions: trace.rewritten, above: [] };
  const [only, ...others] = root.subcommands;
  // Typer makes an app's only command the program itself.
  const isSingle = root.library === "typer" && only && !only.draft.isGroup && others.length === 0 && !handlerOf(root);
  const draft = isSingle ? only.draft : root;
  const appContext = root.call.keywords.get("context_settings");
  // The only command takes the app's context settings, unless it has its own.
  if (isSingle && appContext && !argument(draft.call, "context_settings")) {
    draft.call = { ...draft.call, keywords: new Map([...draft.call.keywords, ["context_settings", appContext]]) };
  }
  const command = finish({ draft, names: [name], hidden: false, place: draft.call.place }, inherited, trace);
  const completes = root.library === "typer" && setting(root.call, "add_completion", true) !== false;
  const names = ["--install-completion", "--show-completion"];
  const doubt = trace.rewritten ?? (isSingle ? because(root.subcommandsOpenAt, "commands may be added") : undefined);
  return {
    ...command,
    options: [...command.options, ...(completes ? names.map((flag) => builtIn([flag], root)) : [])],
    openOptions: command.openOptions ?? doubt,
    openSubcommands: command.openSubcommands ?? doubt ?? because(trace.dispatchesAt, "it picks a command itself"),
  };
}

const builtIn = (names: readonly string[], { call }: Draft): CommandOption => ({
  names,
  takes: exactly(0),
  hidden: true,
  place: call.place,
});

function handlerOf(draft: Draft) {
  const callback = draft.handler ?? argument(draft.call, "callback");
  return callback?.kind === "function" ? callback : undefined;
}

function finish(registration: Registration, inherited: Inherited, trace: Trace): Command {
  const { draft, hidden } = registration;
  const { call, library } = draft;
  const handler = handlerOf(draft);
  const cls = library === "typer" ? argument(call, "cls") : draft.cls;
  if (cls !== draft.constructed && library !== "argparse" && mayDeclareWhenMade(cls)) draft.open(call.place);
  const overrides = overridesOf(cls, call.place);
  const context = contextOf(call);
  const declared = declarationsOf(draft);
  const helpNames =
    library === "argparse"
      ? ["-h", "--help"]
      : (textsOf(argument(context, "help_option_names")) ?? inherited.helpNames);
  const renames = context.complete && !argument(context, "token_normalize_func") ? undefined : call.place;
  const handedDown: Inherited = {
    helpNames,
    intercepted:
      overrides.intercepted.length > 0
        ? new Set([...inherited.intercepted, ...overrides.intercepted])
        : inherited.intercepted,
    openOptions:
      inherited.openOptions ??
      because(draft.lenientAt, "unknown arguments are let through") ??
      because(overrides.options ?? renames, "arguments are parsed in a way of its own"),
    above: [...inherited.above, draft],
  };
  const members = membersOf(draft, handedDown.above);
  const subcommands = members.registrations.map((member) => trace.step(() => finish(member, handedDown, trace)));
  const hasHelp = setting(call, library === "argparse" ? "add_help" : "add_help_option", true) !== false;
  const isLenient = setting(context, "ignore_unknown_options", false) !== false;
  const [name = "", ...aliases] = registration.names.flatMap((names) => names.split("|").map((one) => one.trim()));
  const options = declared
    .flatMap((declarations) => declarations.options)
    .map((option) => (isRedefaulted(option, handedDown.above) ? { ...option, initial: undefined } : option));
  return {
    name,
    aliases,
    hidden,
    place: placeOf(draft),
    syntax: library === "argparse" ? "argparse" : "click",
    options: [...options, ...(hasHelp ? [builtIn(helpNames, draft)] : [])],
    positionals: declared.flatMap(({ positionals }) => positionals),
    subcommands: withoutDuplicates(subcommands),
    openOptions:
      handedDown.openOptions ??
      because(isLenient ? call.place : undefined, "unknown options are let through") ??
      because(declared.find(({ doubt }) => doubt)?.doubt, "options may be added"),
    openSubcommands: because(members.doubt ?? overrides.subcommands ?? renames, "commands may be added"),
    intercepted: handedDown.intercepted,
    defaultSubcommand:
      cls && librariesOf(cls).includes("click_default_group.DefaultGroup") ? defaultOf(draft) : undefined,
    abbreviates: library === "argparse" && setting(call, "allow_abbrev", true) !== false,
    interspersed: setting(context, "allow_interspersed_args", true) === true,
    allowsExtraWords: cls !== undefined || setting(context, "allow_extra_args", false) !== false,
    chained: setting(call, "chain", false) !== false,
    unimplemented: draft.isGroup ? undefined : unimplementedAt(handler),
  };
}

/** Whether argparse's `set_defaults` or click's `default_map` may replace the default that the option declares. */
function isRedefaulted({ names }: CommandOption, drafts: readonly Draft[]): boolean {
  const settings = ["*", ...names.map((name) => name.replace(/^-+/, "").replaceAll("-", "_"))];
  return drafts.some(
    ({ call, redefaulted }) =>
      settings.some((name) => redefaulted.has(name)) || contextOf(call).keywords.has("default_map"),
  );
}

function placeOf(draft: Draft): Place {
  const handler = draft.isGroup || draft.library === "argparse" ? undefined : handlerOf(draft);
  const original = handler?.wrapped ?? handler;
  return original?.frame.placeOf(original.def.name) ?? draft.namedAt ?? draft.call.place;
}

/** Two branches of the source may each declare a command of one name, and either may be the one that runs. */
function withoutDuplicates(commands: readonly Command[]): Command[] {
  const byName = new Map<string, Command>();
  for (const command of commands) {
    const earlier = byName.get(command.name);
    const doubt =
      earlier && earlier.place.line !== command.place.line && because(command.place, "it is declared again");
    const isOpen = doubt && {
      openOptions: doubt,
      openSubcommands: doubt,
      options: [],
      positionals: [],
      unimplemented: undefined,
    };
    byName.set(command.name, { ...(earlier ?? command), ...isOpen });
  }
  return [...byName.values()];
}

/** Click's `context_settings`, as if they were arguments. */
function contextOf(call: CallArguments): CallArguments {
  const settings = argument(call, "context_settings");
  const none = positionalCall([], call.place);
  if (settings?.kind === "dict") return { ...none, keywords: settings.entries, complete: settings.complete };
  return { ...none, complete: !settings };
}

function declarationsOf(draft: Draft): Declarations[] {
  const handler = handlerOf(draft);
  if (!handler || draft.library === "argparse") return [draft.declared];
  const isTyperLike = draft.library === "typer" || readsSignatures(draft.cls);
  return [draft.declared, handler.declared, ...(isTyperLike ? [signatureOf(handler)] : [])];
}

/** A group's subcommands. Those of a typer app that is added without a name are the group's own. */
function membersOf(group: Draft, above: readonly Draft[]): { registrations: Registration[]; doubt: Place | undefined } {
  let doubt = group.subcommandsOpenAt;
  const registrations = group.subcommands.flatMap((member) => {
    if (above.includes(member.draft)) doubt ??= member.place;
    else if (member.names.length > 0) return member;
    else {
      const merged = membersOf(member.draft, [...above, member.draft]);
      // Before 0.14, typer named such an app after its callback.
      doubt ??= merged.doubt ?? (member.draft.handler && member.place);
      return merged.registrations;
    }
    return [];
  });
  return { registrations, doubt };
}

function defaultOf({ call, subcommands }: Draft): string | undefined {
  const marked = subcommands.find(({ draft }) => setting(draft.call, "default", false) && !draft.isGroup);
  return textOf(argument(call, "default")) ?? marked?.names[0];
}
