import { absent, type Claim, claim, code, didYouMean, found, listOf, standIn, unknown } from "@internal/rule-kit";
import type { Entry } from "../../evidence/configs/entries.ts";
import { Composition } from "../../evidence/configs/hydra.ts";
import { configFolder, type HydraApp, hydraAppsIn } from "../../evidence/configs/hydra-apps.ts";
import { slotsOf, underPath, whyUnread } from "../../evidence/configs/schema.ts";
import { textOf } from "../../evidence/configs/sources.ts";
import type { Model } from "../../evidence/python.ts";
import { names, partOf, readArguments, valuesOf, type Word } from "../../languages/shell/index.ts";
import { keyClaim } from "./key-claim.ts";
import { lookUp } from "./lookup.ts";
import { dottedKey } from "./stated.ts";

interface Override {
  /** `+` adds, `++` adds or sets, and `~` removes. */
  readonly sign: string;
  readonly key: Word;
  /** The package of `group@package=option`. */
  readonly target: string | undefined;
  readonly value: Word | undefined;
}

const OVERRIDE = /^(\+{0,2}|~)([A-Za-z_][\w./-]{0,300})(?:@([\w.]{0,300}))?(=|$)/;
const VALUED = names("--config-name -cn --config-path -cp --config-dir -cd --cfg -c --package -p --info -i");

export const isOverride = ({ value }: Word): boolean => /^(?:~[A-Za-z_]|\+{0,2}[A-Za-z_][\w./@-]{0,300}=)/.test(value);

function overrideOf(word: Word): Override | undefined {
  const [head = "", sign = "", key = "", target, equals] = OVERRIDE.exec(word.value) ?? [];
  if (!key || (!equals && sign !== "~") || /^hydra[./]/.test(key) || key.includes("..")) return undefined;
  return {
    sign,
    key: partOf(word, sign.length, sign.length + key.length),
    target,
    value: equals ? partOf(word, head.length) : undefined,
  };
}

/** The app that the command runs, with the config that its flags choose. */
function appOf(entry: Entry, model: Model): HydraApp | undefined {
  const text = textOf(model.tree, entry.module.place.path);
  if (!text.includes("hydra")) return undefined;
  const apps = hydraAppsIn(entry.module.place.path, model);
  const [app, ...others] = apps.filter((at) => entry.name === undefined || at.entry === entry.name);
  // Code that edits `sys.argv` may add or take out any override.
  if (!app || others.length > 0 || text.includes("sys.argv")) return undefined;
  const { flags } = readArguments(entry.arguments, VALUED);
  const [name, path] = [valuesOf(flags, "--config-name", "-cn").at(-1), valuesOf(flags, "--config-path", "-cp").at(-1)];
  const widens = entry.arguments.some(({ value }) => /^(?:--config-dir|-cd|\+*hydra\.searchpath)\b/.test(value));
  const folder = path ? configFolder(path.value, app.path, model) : app.folder;
  if (widens || name?.placeholder || (path && folder === undefined)) return undefined;
  return { ...app, folder, name: name?.value ?? app.name };
}

/** What Hydra would say to each override of a command line. Undefined if its config cannot be told. */
export function overrideClaims(entry: Entry, model: Model): Claim[] | undefined {
  const app = entry.arguments.some(isOverride) ? appOf(entry, model) : undefined;
  if (!app) return undefined;
  const overrides = readArguments(entry.arguments, VALUED).operands.flatMap((word) => overrideOf(word) ?? []);
  const usual = new Composition(app, model, new Map());
  const groups = overrides.filter(({ key, value }) => usual.isGroup(key.value) && !value?.value.startsWith("{"));
  // An option that is missing gets a finding of its own. With a placeholder, the keys of every option count.
  const optionsOf = ({ key, value }: Override) => {
    const options = value?.value === "null" ? [] : (value?.value.replace(/^\[|\]$/g, "").split(",") ?? []);
    return options.every((option) => usual.has(`${key.value}/${option}`)) ? options : "all";
  };
  const chosen = groups.filter(({ sign }) => sign === "");
  const choices = new Map(
    chosen.map((at) => [at.target ? `${at.key.value}@${at.target}` : at.key.value, optionsOf(at)] as const),
  );
  const tree = choices.size > 0 ? new Composition(app, model, choices) : usual;
  for (const at of groups) if (at.sign.startsWith("+")) tree.append(at.key.value, at.target, optionsOf(at));
  const hasUnknownOption = groups.some((at) => optionsOf(at) === "all" && !at.value?.placeholder);
  const keyed = overrides.filter(
    (at) => !groups.includes(at) && !at.key.value.includes("/") && at.target === undefined,
  );
  const keyClaims = (hasUnknownOption ? [] : keyed).flatMap((override, index) => {
    if (override.sign === "++" || keyed.slice(0, index).some((earlier) => reshapes(earlier, override))) return [];
    if (override.sign !== "+") return setKey(override, tree);
    // With groups chosen, the order of the pooled files may not be Hydra's.
    return groups.length === 0 ? addedKey(override, tree) : [];
  });
  return [...groups.flatMap((override) => chosenOption(override, tree)), ...keyClaims];
}

/** Whether an override adds or removes a key that is above or below the other's. */
const reshapes = ({ sign, key }: Override, { key: other }: Override) =>
  sign !== "" && (`${other.value}.`.startsWith(`${key.value}.`) || key.value.startsWith(`${other.value}.`));

const HYDRA = { kind: "Hydra override", basis: "form" } as const;

function chosenOption({ sign, key, value }: Override, tree: Composition): Claim[] {
  if (!value || value.placeholder || sign === "~") return [];
  const [group, option] = [key.value, value.value];
  const lack = tree.hasUnreadSources ? unknown("not all of its configs are read") : absent({ place: tree.place });
  if (/^[\w.-]+$/.test(option) && option !== "null" && !tree.has(`${group}/${option}`)) {
    const options = tree.optionsOf(group);
    const describe = () => ({
      message: `the config group ${code(group)} has no option ${code(option)}`,
      hint: didYouMean(option, options) || (options.length > 0 ? `; it has ${listOf(options)}` : ""),
      fault: `no option of ${group}`,
    });
    return standIn(option, "path") ? [] : [claim({ ...HYDRA, at: value.span, name: group, answer: lack, describe })];
  }
  if (sign !== "" || whyUnread(tree.schema)) return [];
  const answer = [...tree.groups].some((at) => at.startsWith(`${group}@`)) ? found(tree) : lack;
  const describe = () => ({
    message: `the defaults list has no group ${code(group)}`,
    hint: `; write ${code(`+${group}`)} to add it`,
    fault: "no group in the defaults list",
  });
  return [claim({ ...HYDRA, at: key.span, name: group, answer, describe })];
}

/** `+key=1` claims that there is room for the key. Hydra lets `+` fill a null, and merge a mapping or list. */
function addedKey({ key, value }: Override, tree: Composition): Claim[] {
  const path = key.value.split(".");
  const holder = underPath(tree.schema, path.slice(0, -1));
  const slots = slotsOf(holder, path.at(-1) ?? "");
  const last = slots.at(-1);
  if (!last || !slots.every(({ isSet }) => isSet) || whyUnread(holder) || /^[[{$]/.test(value?.value ?? "")) return [];
  const describe = () => ({
    message: `${code(key.value)} is already set, so Hydra refuses \`+\``,
    hint: "; drop it, or write `++`",
    fault: "adds a key that is set",
  });
  return [claim({ ...HYDRA, at: key.span, name: key.value, answer: absent({ place: last.place }), describe })];
}

function setKey({ sign, key, value }: Override, tree: Composition): Claim[] {
  const given = value && !value.placeholder ? { scalar: { value: value.value, at: value.span } } : {};
  return lookUp({ keys: [dottedKey(key.value, key.span, given)] }, tree.schema).map((lookup) =>
    keyClaim(lookup, HYDRA, sign === "" ? "; a new key needs `+`" : ""),
  );
}
