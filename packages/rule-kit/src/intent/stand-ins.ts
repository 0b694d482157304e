import { anyOf } from "./grammar.ts";

/** What a name is given as. Each form has stand-ins of its own, beside those that all share. */
export type NameForm = "python" | "path" | "variable" | "command" | "package";

/** Words that mean nothing, or that hand the name to the reader, wherever in it they stand. */
const EMPTY_WORD = new RegExp(
  `^${anyOf("my your yours foo foobar baz qux x{3,} xyz yyy+ nnn+ something somewhere whatever changeme")}$`,
);
/** `myenv`, `yourpackage`; but not `mypy`, `mysql` or `myst`. */
const RUN_TOGETHER = /^(?:my(?!py|sql|st|ri|th)|your)[a-z]{3,}$|^some(?:module|package|env|file|name)/;
/** `<name>`, `{name}`, `__ENV_NAME__`, `name_here` */
const SLOT = /<[^<>]+>|\{[^{}]+\}|^__[A-Z_]+__|[_-]here$|[a-z]Here$/;

const PACKAGE_PART = /^(?:extras?|groups?|options?|features?|provider|package|member|pkg|name)[-_]?\d?$|^[A-Z_]+\d?$/;

const OF_FORM: Record<Exclude<NameForm, "package">, RegExp> = {
  python: /^(?:feature|module|package|class|function)_name$|^New[A-Z]|^new_|^bar(?:_|$)|^example$/,
  path: /^(?:test_)?(?:(?:the|new|(?:path|link|url)[_-]to|specific|desired|relevant|particular|name[_-]of)[_-].*|.*[_-]name|file\d?|filename|path|module|name|script|bar|abc|feature|specific|folder|dir|directory|subdir|sample|[a-z])$|(?:^|[_.-])(?:abc|placeholder)(?:[_.-]|$)/i,
  variable: /(?:^|_)(?:SOME|BAR|EXAMPLE|VAR\d?|VARIABLE)(?:_|$)/,
  command:
    /^(?:--?(?:flags?|options?|args?|bar|xx)\d?|--[A-Z]{3,}|(?:sub-?)?commands?|cmd|args?|options?|flags?|bar|xx|[A-Z][A-Z\d_-]*)$/,
};
/** `LANG-ID/`, `run_NAME.py`, `test_model_x.py`, `vX.Y`. A shouted name with an extension is a file such as `NOTICE.md`. */
const SHOUTED_PATH =
  /^(?!LICENSE)[A-Z_][A-Z_-]{2,}$|(?:^|[a-z][_-])[A-Z]{2,}_[A-Z]{2,}[_.-][a-z]{1,12}[_.]|[a-z]_(?:NAME|ID|X+|x|N)\b|X\.Y|YYYY|VERSION[._-]/;
const WHY = "it looks like a placeholder";
const LONGEST_NAME = 200;

/** Why a name is one that the reader is meant to replace, such as `my_env` or `YourAction`. Of a path, give one part. */
export function standIn(written: string, form: NameForm): string | undefined {
  // An extra, a group or a distribution is named like a folder.
  if (form === "package") return PACKAGE_PART.test(written) ? WHY : standIn(written, "path");
  const name = written.slice(0, LONGEST_NAME);
  const stem = form === "path" ? name.replace(/(?<=.)\.[^.]*$/, "") : name;
  const words = stem
    .replace(/\bMy(?=SQL|ST|Py)/, "my")
    .split(/[^A-Za-z\d]+|(?<=[a-z]{2})(?<!\bmy)(?=[A-Z])|(?<=My)(?=[A-Z])/)
    .map((word) => word.toLowerCase())
    .filter(Boolean);
  const [first = "", second = ""] = words[0] === "test" ? words.slice(1) : words;
  const isStandIn =
    words.some((word) => EMPTY_WORD.test(word) || RUN_TOGETHER.test(word)) ||
    (first === "some" && second !== "") ||
    SLOT.test(stem) ||
    OF_FORM[form].test(stem) ||
    (form === "path" && SHOUTED_PATH.test(name));
  return isStandIn ? WHY : undefined;
}
