import { code, type Page, type Verdict, verdict } from "@internal/rule-kit";
import { defaultOfKey } from "../../evidence/configs/defaults.ts";
import type { Model } from "../../evidence/python.ts";
import { judgeDefault } from "./judge.ts";
import type { NamedOwners } from "./named-owners.ts";
import { defaultsOf } from "./parameter-owners.ts";
import { unlessPreset } from "./presets.ts";
import type { Setting } from "./settings.ts";

export const isDotted = ({ name }: Setting): boolean => /^\w+(?:\.\w+)+$/.test(name);

/** `Oven.heat` is a field of a class, and `trainer.optim.lr` a key of a config. */
export function judgeDotted(
  setting: Setting,
  siblings: readonly Setting[],
  page: Page,
  model: Model,
  named: NamedOwners,
): Verdict | undefined {
  const { name, stated } = setting;
  const [, holder, field = ""] = /^((?:\w+\.)*[A-Z]\w*)\.(\w+)$/.exec(name) ?? [];
  if (!stated || holder === undefined) return judgeKey(setting, siblings, page, model);
  return judgeDefault({ page, repo: model.tree }, { name, stated }, defaultsOf(named.named(holder), field));
}

/** Judges the default of a key, in the config that has the most of the keys beside it. */
export function judgeKey(
  { name, stated }: Setting,
  siblings: readonly Setting[],
  page: Page,
  model: Model,
): Verdict | undefined {
  if (!stated) return undefined;
  const real = defaultOfKey(
    model,
    name,
    siblings.map((sibling) => sibling.name),
  );
  if (real.kind !== "found")
    return verdict.unknown(stated.at, `the default of ${code(name)} is not checked: ${real.why}`);
  const { value, place } = real.value;
  // Hydra works out `${…}` and asks for `???`.
  const isOpen = typeof value === "string" && /\$\{|^\?\?\?$/.test(value);
  const defaults = [{ constant: isOpen ? undefined : { value }, place }];
  return unlessPreset(
    judgeDefault({ page, repo: model.tree }, { name, stated }, defaults),
    { name, stated },
    defaults,
    page,
    model,
  );
}
