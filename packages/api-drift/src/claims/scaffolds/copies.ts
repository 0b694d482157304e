import {
  absent,
  type Claim,
  type CodeBlock,
  claim,
  code,
  digest,
  fileShownBy,
  found,
  foundValue,
  nameOf,
  type Repo,
} from "@internal/rule-kit";
import { markersOf } from "../../languages/markers.ts";
import type { Scaffold } from "./scaffold.ts";

const LEAST_LINES = 5;
const LEAST_SHARED = 0.7;
const AS_GENERATED = /\b(?:generate[sd]|scaffold(?:s|ed)|template|ships with)\b/i;
const AS_CHANGED = /\b(?:add|edit|change|customi[sz]e|update|modify|replace|extend|adapt)/i;

/** Comments and blank lines may differ freely. */
const isCode = (text: string) => !/^\s*(?:#|$|\.\.\.|…)/.test(text);
const folded = (text: string) => text.trim().replace(/\s+/g, " ");

/**
 * Holds a block that shows a file of the template against that file. It shows one if it has most of its lines, and
 * still has the placeholder or is introduced as generated. It may leave lines out.
 */
export function scaffoldCopy(block: CodeBlock, scaffold: Scaffold, repo: Repo): Claim | undefined {
  const { label, files, placeholder, template, runs } = scaffold;
  const { text } = block.content;
  if (markersOf(block).length > 0) return undefined;
  const lead = block.lead?.content.text ?? "";
  if (!text.includes(placeholder) && (!AS_GENERATED.test(lead) || AS_CHANGED.test(lead))) return undefined;
  const name = /^docker(?:file)?$/.test(block.language) ? "Dockerfile" : nameOf(fileShownBy(block) ?? "");
  // Python files have placeholders for class names too, which are not known here.
  const file = name.endsWith(".py") ? undefined : files.find((each) => nameOf(each) === name);
  const path = `${template}/${file}`;
  const original = file && foundValue(repo.readTracked(path));
  if (!original) return undefined;

  const real = original.split("\n").map(folded);
  const names = new Set([placeholder, ...runs.map((run) => run.name)]);
  const known = new Set([...names].flatMap((each) => real.map((line) => line.replaceAll(placeholder, each))));
  const shown = block.lines.filter((line) => isCode(line.text));
  const strays = shown.filter((line) => !known.has(folded(line.text)));
  if (shown.length < LEAST_LINES || strays.length > shown.length * (1 - LEAST_SHARED)) return undefined;
  const [stray] = strays;
  const start = stray && /^[^=:]{3,}[=:]/.exec(folded(stray.text))?.[0];
  const index = start ? real.findIndex((each) => each.startsWith(start)) : -1;
  const place = { path, line: index < 0 ? undefined : index + 1 };
  return claim({
    kind: "copy of a template's file",
    basis: "inferred",
    at: stray ? { line: stray.line, column: stray.column, length: stray.text.length } : block.opening,
    answer: stray ? absent({ place }) : found({ place }),
    describe: () => ({
      message: `The file that ${code(label)} writes ${index < 0 ? "does not have this line" : `has ${code(real[index] ?? "")} here`}`,
      fault: `differs from the template #${digest(`${text}\0${original}`, 6)}`,
      subject: path,
    }),
  });
}
