import { commandOfScript, subcommandNamed } from "@internal/python-model";
import { type Claim, type CodeBlock, limits } from "@internal/rule-kit";
import { programInFile, scriptNames } from "../../evidence/programs.ts";
import { isSkipped } from "../../languages/markers.ts";
import { descend, type Reached } from "../commands/usage.ts";
import type { Context, Reading } from "./default-claim.ts";
import { flagClaim } from "./flags.ts";
import { valueInText } from "./stated.ts";

const IN_HELP: Reading = { kind: "default in help output", basis: "form" };
const STATES_DEFAULT = /[[(;] ?default: /i;
const USAGE = /^\W{0,4}usage: (\S.*)/i;
/** An option's line, also inside the frame that rich draws. */
const OPTION = /^[\s│|*]{0,12}(?:-\w(?: [A-Z_]+)?,\s+)?(--?[A-Za-z][\w-]*)/;
/** A line at the margin, or the top of a frame, starts another part of the help. */
const NEW_PART = /^(?:[^\s│|]|\s*$)/;

/** The defaults in the output of `--help`, whose usage line names the command. */
export function helpClaims(context: Context, block: CodeBlock): Claim[] {
  const { content } = block;
  if (content.text.length > limits.blockCharacters || !STATES_DEFAULT.test(content.text) || isSkipped(block)) return [];
  let reached: Reached | undefined;
  let name: string | undefined;
  let next = 0;
  return block.lines.flatMap(({ text }) => {
    const start = next;
    next += text.length + 1;
    const usage = USAGE.exec(text)?.[1];
    if (usage) reached = commandInUsage(usage, context);
    name = OPTION.exec(text)?.[1] ?? (NEW_PART.test(text) ? undefined : name);
    const match = STATES_DEFAULT.exec(text);
    if (!reached || !name || !match) return [];
    const stated = valueInText(content, content.text, start + match.index + match[0].length);
    return flagClaim(context, IN_HELP, { name, stated }, [reached]);
  });
}

function commandInUsage(usage: string, { page, model }: Context): Reached | undefined {
  const [label = "", ...words] = usage.split(" ", 10);
  const program = label.endsWith(".py")
    ? programInFile(label, page, model)
    : scriptNames(model.tree).has(label)
      ? commandOfScript(model, label, page.folder)
      : undefined;
  if (program?.kind !== "found") return undefined;
  let reached: Reached = { command: program.value, label };
  for (const word of words) {
    if (!/^[a-z]/.test(word)) break;
    const subcommand = subcommandNamed(reached.command, word);
    if (!subcommand) return undefined;
    reached = descend(reached, subcommand, word);
  }
  return reached;
}
