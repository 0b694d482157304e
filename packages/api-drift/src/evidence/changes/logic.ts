import { sourceFile, type syntax, walk } from "@internal/python-model";
import { foundValue, type Repo } from "@internal/rule-kit";
import { SAYS_DEPRECATED } from "./aliases.ts";
import type { CommonSpelling } from "./spelling.ts";

/** A condition, a calculation, a call or a returned value. */
export interface Step {
  readonly path: string;
  readonly line: number;
  readonly kind: "condition" | "calculation" | "call" | "result";
  readonly words: readonly string[];
  /** For the test of an `if` or a `while`, the whole statement. */
  readonly controls: string;
}

/** A union of types is no calculation. */
const isComputed = (node: syntax.Node) =>
  node.kind === "operation"
    ? node.operators.some((operator) => operator !== "|")
    : ["unary", "conditional", "update", "comprehension"].includes(node.kind);

/** The steps of a Python file. */
export function stepsIn(repo: Repo, path: string, spelling: CommonSpelling): Step[] {
  const source = foundValue(sourceFile(repo, path));
  if (!source) return [];
  const steps: Step[] = [];
  const read = ({ start, end }: syntax.Extent) =>
    spelling.read(source.text.slice(start, end).replace(/(?:^| )# .*/gm, ""));
  function add(node: syntax.Extent, kind: Step["kind"], statement?: syntax.Extent): void {
    const line = source?.placeOf(node.start).line ?? 0;
    // A bare name in a test is a condition too.
    const words = statement ? ["if", ...read(node)] : read(node);
    steps.push({ path, line, kind, words, controls: statement ? read(statement).join(" ") : "" });
  }
  walk(source.body, (node) => {
    // What warns of an old name and hands its value on is part of the rename.
    const only = node.kind === "if" && node.branches.length === 1 && node.otherwise.length === 0;
    if (
      only &&
      node.branches[0]?.body.some(
        (at) => at.kind === "expression" && SAYS_DEPRECATED.test(source.text.slice(at.start, at.end)),
      )
    )
      return false;
    if (node.kind === "expression" && SAYS_DEPRECATED.test(source.text.slice(node.start, node.end))) return false;
    if (node.kind === "if") for (const { test } of node.branches) add(test, "condition", node);
    else if (node.kind === "while") add(node.test, "condition", node);
    else if (node.kind === "return") add(node, "result");
    else if (node.kind === "call") add(node.callee, "call");
    else if (isComputed(node)) add(node, "calculation");
    return !isComputed(node);
  });
  return steps;
}

const OPERATOR = /^(?:not|and|or|is|in|if|else|True|False|None|[-+*/%<>=!&^~]|\d+)$/;

/** A step without its names. */
export const operatorsOf = ({ words }: Step): string => words.filter((word) => OPERATOR.test(word)).join(" ");
