import { isDeepStrictEqual } from "node:util";
import { valueAt } from "@internal/rule-kit";
import type { SchemaEntry } from "../options.ts";
import { isOneItem, ofType, oneOf } from "./expectations.ts";
import type { Fault, Schema } from "./schema.ts";

/** What an entry of the `schemas` option asks for beyond its schema. */
export function policyOf(name: string, { required, values, defaults }: SchemaEntry): Schema {
  return {
    source: `option schemas.${name}`,
    keys: [...required, ...Object.keys(values)],
    valueFor: (key) => valueAt(values, [key]) ?? valueAt(defaults, [key]),
    faultsIn: (data) => [
      ...required.flatMap((key): Fault[] => (Object.hasOwn(data, key) ? [] : [{ kind: "missing key", path: [key] }])),
      ...Object.entries(values).flatMap(([key, wanted]) => differences(key, valueAt(data, [key]), wanted)),
    ],
  };
}

function differences(key: string, value: unknown, wanted: unknown): Fault[] {
  const path = [key];
  if (value === undefined || isDeepStrictEqual(value, wanted)) return [];
  if (!Array.isArray(wanted)) return [{ kind: "wrong value", path, ...oneOf([wanted]) }];
  if (value === null || Array.isArray(value)) {
    const absent = wanted.filter((item) => !value?.some((own) => isDeepStrictEqual(own, item)));
    return absent.map((item) => ({ kind: "missing item", path, item }));
  }
  const meant = isOneItem(value) ? [...new Set([value, ...wanted])] : undefined;
  return [{ kind: "wrong value", path, ...ofType("array"), meant }];
}
