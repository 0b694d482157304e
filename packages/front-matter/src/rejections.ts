import {
  code,
  didYouMean,
  digest,
  type Finding,
  listOf,
  type Page,
  replace,
  type Span,
  safe,
  safeIf,
  textAt,
  unsafe,
  valueAt,
} from "@internal/rule-kit";
import { inlineYaml } from "./block/write.ts";
import { type Assessment, nameOfPath } from "./review.ts";
import { meantValue, show } from "./schema/expectations.ts";
import { isBinding, type Schema, type UnwantedKey, type WrongValue } from "./schema/schema.ts";
import { slipsAmong } from "./schema/slips.ts";
import { COLOURS, colourName } from "./space/colours.ts";

export function wrongValue(
  page: Page,
  assessment: Assessment,
  fault: WrongValue & Pick<Schema, "source" | "reader">,
): Finding {
  const { path, must, choices = [], source } = fault;
  const demand = `${nameOfPath(path)} must ${must}`;
  const named = {
    fault: `wrong value ${digest(JSON.stringify(valueAt(assessment.data, path)) ?? "")}`,
    subject: path.join("."),
  };
  const place = assessment.placeOf(path);
  if (!place) return { at: "page", message: `${demand} (${source})`, ...named };

  const value = valueAt(assessment.data, path);
  const hex = value === null && choices.includes(COLOURS[0]) ? colourInComment(page, place.key) : undefined;
  if (hex && choices.includes(hex.name)) {
    const message = `${demand}, but \`#\` starts a comment, so it is empty; did you mean ${code(hex.name)}? (${source})`;
    return { at: hex.at, message, ...named, fix: unsafe(replace(hex.at, hex.name)) };
  }
  const meant = meantValue(value, place.source, fault);
  const isNearestColour = choices.includes(COLOURS[0]) && String(value).startsWith("#");
  const words = choices.filter((choice) => typeof choice === "string");
  const guess = typeof value === "string" && words.length > 1 ? didYouMean(value, words) : "";
  const hint = meant === undefined || !place.editable ? guess : adviceFor(value, inlineYaml(meant));
  return {
    at: place.value,
    message: `${demand}${must.includes(", not ") ? "" : found(value, place.source, fault)}${hint} (${source})`,
    ...named,
    fix:
      meant !== undefined && place.editable
        ? safeIf(
            !isNearestColour && (isBinding(fault) || fault.meant !== undefined),
            replace(place.value, inlineYaml(meant)),
          )
        : undefined,
  };
}

const adviceFor = (value: unknown, meant: string) =>
  value === meant ? "; write it without quotes" : `; did you mean ${code(meant)}?`;

function found(value: unknown, source: string, { types = [] }: WrongValue): string {
  if (value === null || value === "") return ", but it is empty";
  if (typeof value !== "object") {
    return `, not ${types.length > 0 ? `the ${typeof value} ` : ""}${show(typeof value === "string" ? value : source || value)}`;
  }
  return types.length > 0 ? `, not ${Array.isArray(value) ? "a list" : "a mapping"}` : "";
}

const COMMENT_FOR_VALUE = /^([ \t]*:[ \t]+)(#\w+)/;

/** `colorFrom: #ff6200` */
function colourInComment(page: Page, key: Span): { at: Span; name: string } | undefined {
  const column = key.column + key.length;
  const [, gap = "", hex = ""] = COMMENT_FOR_VALUE.exec(textAt(page, { ...key, column, length: 100 })) ?? [];
  const name = colourName(hex);
  return name ? { at: { line: key.line, column: column + gap.length, length: hex.length }, name } : undefined;
}

export function unwantedKey(page: Page, assessment: Assessment, fault: UnwantedKey & { source: string }): Finding {
  const { path, allowed, source } = fault;
  const key = path.at(-1) ?? "";
  const siblings = valueAt(assessment.written.data, path.slice(0, -1));
  const [slip] = slipsAmong([key], allowed);
  const isFree = slip?.certain && valueAt(siblings, [slip.meant]) === undefined && isOnlySlip(siblings, slip.meant);
  const at = assessment.placeOf(path)?.key;
  const others = allowed.length > 0 ? `; it takes ${listOf(allowed.map(code))}` : "";
  const hint = slip ? `; did you mean ${code(slip.meant)}?` : others;
  return {
    at: at ?? "page",
    message: `${nameOfPath(path.slice(0, -1))} may not have ${code(key)}${hint} (${source})`,
    fault: "unwanted key",
    subject: path.join("."),
    fix: at && slip && isFree ? renaming(page, assessment, at, slip) : undefined,
  };
}

const isOnlySlip = (siblings: unknown, meant: string) => slipsAmong(Object.keys(siblings ?? {}), [meant]).length === 1;

/** Nothing where the key is not written at `at`: under an alias, or in TOML. */
export function renaming(page: Page, { block }: Assessment, at: Span, slip: { typed: string; meant: string }) {
  const isThere = textAt(page, at).replace(/^["']|["']$/g, "") === slip.typed;
  return block.format === "YAML" && isThere ? safe(replace(at, inlineYaml(slip.meant))) : undefined;
}
