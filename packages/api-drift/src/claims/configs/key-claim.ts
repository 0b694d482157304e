import { type Claim, claim, code, type Description, didYouMean, listOf } from "@internal/rule-kit";
import type { Lack, Lookup } from "./lookup.ts";

const MOST_LISTED = 10;

/** `advice` is the hint for a key that is like no other. */
export function keyClaim(
  { path, at, answer }: Lookup,
  reading: Pick<Claim<Lack>, "kind" | "basis" | "rival">,
  advice = "",
): Claim {
  return claim({ ...reading, at, name: path.join("."), answer, describe: (lack) => describe(path, lack, advice) });
}

function describe(path: readonly string[], { holders, refused }: Lack, advice: string): Description {
  const dotted = path.join(".");
  if (refused) {
    const choices = refused.choices.map((choice) => code(String(choice)));
    const message = `${code(dotted)} cannot be ${code(refused.value)}; it takes ${listOf(choices, MOST_LISTED)}`;
    return { message, fault: "no config value", subject: `${dotted}=${refused.value}` };
  }
  const [name = "", parent] = [path.at(-1), path.slice(0, -1).join(".")];
  const identity = { fault: "no config key", subject: dotted };
  const [holder, ...others] = holders;
  if (!holder) return { ...identity, message: `${code(parent)} is a plain value, and has no key ${code(name)}` };
  const owner = !parent || (holder.source !== "file" && others.length === 0) ? holder.name : parent;
  const keys = [...new Set(holders.flatMap((section) => section.keys))];
  const listed = keys.length > 0 && keys.length <= MOST_LISTED ? `; it has ${listOf(keys, MOST_LISTED)}` : "";
  const hint = didYouMean(name.replaceAll("-", "_"), keys) || advice || listed;
  return { ...identity, message: `${code(owner)} has no key ${code(name)}`, hint };
}
