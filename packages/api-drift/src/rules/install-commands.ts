import { defineDriftRule } from "@internal/rule-kit";
import { installsOf } from "../claims/installs/install.ts";
import { listsForOneName, unquotedBounds } from "../claims/installs/malformed.ts";
import { installPathClaim, requirementClaims } from "../claims/installs/requirements.ts";
import { selectionClaims } from "../claims/installs/selections.ts";
import { pathContextOf } from "../claims/paths/context.ts";
import { modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const installCommands = defineDriftRule({
  name: "install-commands",
  tags: ["api-drift"],
  description: "Install commands ask for what the project has",
  defersTo: ["renamed-references"],
  options: modelOptions,
  *claims({ page, repo }) {
    if (!page.located) return;
    for (const install of commandsOf(page, repo).flatMap(installsOf)) {
      const paths = pathContextOf(page, repo);
      for (const requirement of install.requirements) yield* requirementClaims(requirement, install, paths);
      for (const file of install.files) yield installPathClaim(file, install, paths);
      yield* selectionClaims(install, paths);
      yield* listsForOneName(install, page);
      yield* unquotedBounds(install, page);
    }
  },
});
