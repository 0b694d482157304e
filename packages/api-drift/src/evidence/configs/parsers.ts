import {
  argumentOf,
  bindingsOf,
  evaluate,
  FunctionScope,
  lastName,
  literalOf,
  modelSetting,
  nodesIn,
  type PyFunction,
  type Scope,
  type syntax,
  typeOf,
  type Value,
} from "@internal/python-model";
import type { Model } from "../python.ts";
import { schemaOfType } from "./classes.ts";
import type { Entry } from "./entries.ts";
import { anything, type Schema, type Section } from "./schema.ts";
import { filesImporting, textOf } from "./sources.ts";

/** A command line that a library derives from classes. */
export interface DerivedParser {
  readonly schema: Schema;
  /** Like argparse, it takes the start of a flag for the flag. */
  readonly abbreviates: boolean;
  /** The source that may declare more flags, or take some out first. */
  readonly text: string;
}

const DERIVES = /^(?:tyro\.cli|pydantic_config\.cli|draccus\.parse|pyrallis\.parse|pydantic_settings\.CliApp\.run)$/;
const HF_PARSER = /^(?:transformers\.(?:\w+\.)?HfArgumentParser|trl\.(?:\w+\.)*TrlParser)$/;
/** With these, flags have other names or unknown ones pass. */
const LOOSENS =
  /parse_known_args|return_remaining_strings ?= ?True|return_unknown_args|fail_with_unknown_args ?= ?False|ignore_unknown_args|cli_(?:prefix|shortcuts|flag_prefix_char)|add_subparsers|CliSubCommand|CliUnknownArgs|sys\.argv(?:\[[^\]]{0,20}\])? ?=[^=]|sys\.argv\.(?:pop|remove)|del sys\.argv/;
/** A file with a parser of another kind may use that one first. */
const OTHER_PARSER = /\bArgumentParser\(|^(?:import|from) (?:click|typer|fire)\b/m;
/** Looking a callee up reads its module, so only calls with these names are looked up. */
const MAY_PARSE = /^(?:cli|parse|run)$|(?:Parser|Settings|Config|Args|Arguments|Options|Cli|CLI|App)$/;
/** The flag that draccus and pyrallis add. */
const CONFIG_PATH = '"--config_path"';
const TYRO_RENAMES = /Omit(?:Arg|Subcommand)Prefixes|\barg\([^)]{0,200}(?:name|aliases|constructor\w*) ?=|\barg\(["']/;

/** The dotted name of something outside the repo. */
function outsideName(node: syntax.Expression, scope: Scope): string {
  const value = evaluate(node, scope);
  if (value.kind === "external") return value.name;
  const owner = node.kind === "attribute" ? outsideName(node.value, scope) : "";
  return owner && `${owner}.${lastName(node)}`;
}

/** Undefined unless the entry's file has exactly one such parser. */
export function derivedParserOf({ module, name }: Entry, model: Model): DerivedParser | undefined {
  return model.remember(`derived parser ${module.place.path} ${name}`, () => {
    const main = name === undefined ? undefined : scriptFunction(module, name);
    const file = name === undefined ? module.implementation : main?.file;
    if (!file || "why" in file) return undefined;
    const { text } = file.source;
    if (LOOSENS.test(text) || OTHER_PARSER.test(text)) return undefined;
    const functions = nodesIn(file.body, "def");
    const scopeOf = (node: syntax.Node) => {
      const def = functions.findLast(({ start, end }) => start <= node.start && node.end <= end);
      return def ? new FunctionScope(file, def) : file;
    };
    const wraps = functions.filter(({ decorators }) =>
      decorators.some((at) => at.kind === "call" && /^(?:draccus|pyrallis)\.wrap$/.test(outsideName(at.callee, file))),
    );
    const parsersIn = (body: syntax.Body) =>
      nodesIn(body, "call").flatMap((call) => parserOf(call, scopeOf(call), model) ?? []);
    const parsers = [
      ...parsersIn(file.body),
      ...wraps.flatMap(({ parameters: [first] }) =>
        first?.annotation
          ? { schema: schemaOfType(typeOf(first.annotation, file), model), abbreviates: true, text: CONFIG_PATH }
          : [],
      ),
    ];
    // Where one file holds several scripts, only the script's own function says which parser is its.
    const isShared = main && functions.length > 1 && parsers.length > 1;
    const [parser, ...others] = isShared ? parsersIn(main.def.body) : parsers;
    if (!parser || others.some((other) => !isSame(other, parser))) return undefined;
    if (parser.schema.every(({ kind }) => kind === "any")) return undefined;
    return { ...parser, text: `${text}\n${parser.text}` };
  });
}

/** A decorator hides a function from the model, so the module's own `def` is looked for first. */
function scriptFunction(module: Entry["module"], name: string) {
  const file = module.implementation;
  const own = "why" in file ? undefined : bindingsOf(file.body).names.get(name)?.at(-1);
  if (own?.kind === "def") return { def: own.node, file };
  const member = module.member(name);
  const fn = member.kind === "found" && member.value.value.kind === "function" ? member.value.value.fn : undefined;
  return fn && { def: fn.def, file: fn.scope.file };
}

const isSame = (a: DerivedParser, b: DerivedParser) =>
  a.schema.length === b.schema.length && a.schema.every((form, index) => form === b.schema[index]);

function parserOf(call: syntax.Call, scope: Scope, model: Model): DerivedParser | undefined {
  const last = lastName(call) ?? "";
  if (!MAY_PARSE.test(last) && bindingsOf(scope.body).names.get(last)?.[0]?.kind !== "class") return undefined;
  const library = outsideName(call.callee, scope);
  const callee = evaluate(call.callee, scope);
  const lineage = callee.kind === "class" ? callee.cls.lineage : [];
  const sourcesOf = (values: readonly Value[]) =>
    values
      .flatMap((value) => (value.kind === "class" ? value.cls.lineage : []))
      .map((cls) => textOf(model.tree, cls.place.path));
  if (
    HF_PARSER.test(library) ||
    lineage.some((cls) => cls.def.bases.some((base) => HF_PARSER.test(outsideName(base, cls.scope))))
  ) {
    const given = evaluate(argumentOf(call, "dataclass_types", 0), scope);
    const listed = call.args[0]?.kind === "list" ? call.args[0].items.map((item) => evaluate(item, scope)) : undefined;
    const classes = listed ?? (given.kind === "tuple" ? given.items : [given]);
    const text = [...sourcesOf([callee, ...classes]), library.startsWith("trl") ? '"--config"' : ""].join("\n");
    return { schema: classes.flatMap((value) => schemaOfValue(value, model)), abbreviates: true, text };
  }
  if (DERIVES.test(library)) {
    const isTyro = library === "tyro.cli";
    if (isTyro && filesImporting(model.tree, "tyro").some((path) => TYRO_RENAMES.test(textOf(model.tree, path))))
      return undefined;
    const target = evaluate(call.args[0] ?? argumentOf(call, "config_class") ?? argumentOf(call, "f"), scope);
    const isSettings = library.startsWith("pydantic_settings");
    if (isSettings && sourcesOf([target]).some((text) => LOOSENS.test(text))) return undefined;
    // A `default=` may be of a subclass, which brings its own fields, and `args=` may not be the command line.
    if (["default", "args", "cli_args"].some((keyword) => argumentOf(call, keyword))) return undefined;
    const schema = schemaOfValue(target, model);
    return {
      schema,
      abbreviates: !isTyro && library !== "pydantic_config.cli",
      text: library.endsWith(".parse") ? CONFIG_PATH : "",
    };
  }
  if (callee.kind !== "class" || callee.cls.flavour !== "settings") return undefined;
  const parses = argumentOf(call, "_cli_parse_args") ?? modelSetting(callee.cls, "cli_parse_args");
  if (literalOf(parses) !== true || sourcesOf([callee]).some((text) => LOOSENS.test(text))) return undefined;
  return { schema: schemaOfValue(callee, model), abbreviates: true, text: "" };
}

function schemaOfValue(value: Value, model: Model): Schema {
  if (value.kind === "alias") return schemaOfType(typeOf(value.expression, value.scope), model);
  if (value.kind === "function") return [sectionOfFunction(value.fn, model)];
  return value.kind === "class" && !value.inexact ? schemaOfType(value, model) : anything("its class is not read");
}

/** tyro makes a flag of each parameter. */
function sectionOfFunction({ name, place, def, scope }: PyFunction, model: Model): Section {
  const { parameters } = def;
  // The fields of a parameter that goes only by position have no prefix.
  const isOpen = parameters.some(({ passing }) => passing !== "either" && passing !== "keyword");
  return {
    kind: "section",
    name,
    place,
    keys: parameters.map((parameter) => parameter.name.text),
    source: "forbids",
    open: isOpen ? "it takes arguments by position, or any keyword" : undefined,
    slot(key) {
      const parameter = parameters.find((at) => at.name.text === key.replaceAll("-", "_"));
      const type = parameter?.annotation;
      const schema = () => (type ? schemaOfType(typeOf(type, scope), model) : anything("it has no annotation"));
      return parameter && { place, schema };
    },
  };
}
