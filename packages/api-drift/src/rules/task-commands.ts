import { defineDriftRule } from "@internal/rule-kit";
import { pathContextOf } from "../claims/paths/context.ts";
import { runOf } from "../claims/tasks/runs.ts";
import { taskClaims } from "../claims/tasks/task-claims.ts";
import { modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const taskCommands = defineDriftRule({
  name: "task-commands",
  tags: ["api-drift"],
  description: "Tasks that commands run are defined",
  defersTo: ["renamed-references"],
  options: modelOptions,
  *claims({ page, repo }) {
    if (!page.located) return;
    for (const command of commandsOf(page, repo)) {
      const run = runOf(command);
      if (run) yield* taskClaims(run, command, pathContextOf(page, repo));
    }
  },
});
