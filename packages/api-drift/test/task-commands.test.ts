import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { taskCommands } from "../src/index.ts";

testCases(new URL("cases/task-commands", import.meta.url), [taskCommands]);
testRulePages([taskCommands]);

function said(command, path, saved) {
  const { root, lint } = scratchRepo({ "CONTRIBUTING.md": `\`\`\`sh\n${command}\n${command}\n\`\`\`\n` });
  writeFileSync(join(root, path), saved);
  return lint([taskCommands], "CONTRIBUTING.md").map(({ errorDetail }) => errorDetail);
}

test.each([
  ["make", "Makefile", "latin1"],
  ["just", "justfile", "utf16le"],
])("a task file of %s that is not UTF-8 is named once", (tool, path, encoding) => {
  const saved = Buffer.from("# café\ntest:\n\ttrue\n", encoding);
  expect(said(`${tool} lint`, path, saved)).toEqual([`Not checked: \`${path}\` is not valid UTF-8`]);
});

test.each([
  ["tabs", "services:\n\tweb:\n\t\timage: a\n", ["Not checked: `compose.yaml` does not parse"]],
  ["a fence", "```yaml\nservices:\n  web:\n    image: a\n```\n", ["Not checked: `compose.yaml` does not parse"]],
  ["a template's tags", "{% if a %}\nservices:\n  web:\n    image: a\n{% endif %}\n", []],
  ["a flow list that Compose takes", 'services:\n  web:\n    command: [\n"a"\n]\n', []],
])("a compose file with %s", (_, saved, expected) => {
  expect(said("docker compose up web", "compose.yaml", saved)).toEqual(expected);
});
