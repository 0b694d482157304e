import { readFileSync } from "node:fs";
import { code, didYouMean } from "@internal/rule-kit";
import { namesAndTags, type Preset } from "./preset.ts";
import { Refusal } from "./refusal.ts";

/** A rule's page, or a list of the rules that have a tag, or of all. */
export function describeRules(preset: Preset, given?: string): string[] {
  const { rules, config } = preset;
  const name = given?.toLowerCase();
  const page = rules.find(({ names }) => names[0] === name)?.information;
  if (page) return readFileSync(page, "utf8").trimEnd().split("\n");
  const listed = rules.filter(({ tags }) => name === undefined || tags.includes(name));
  if (name !== undefined && listed.length === 0) {
    const hint = didYouMean(name, namesAndTags(preset));
    throw new Refusal(`There is no rule or tag ${code(name)}${hint || "; `rule` lists them."}`);
  }
  return listed
    .map(({ names: [rule = ""], tags: [tag = ""], description }) =>
      [tag.padEnd(14), rule.padEnd(22), String(config[rule]).padEnd(8), description].join(" "),
    )
    .sort();
}
