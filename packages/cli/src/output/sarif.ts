import { existsSync, readFileSync } from "node:fs";
import type { Preset } from "../preset.ts";
import { messageOf, type Report } from "./report.ts";

/** In a SARIF message, braces make placeholders and brackets make links. */
const asText = (text: string) => text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&");

/** The rule's page of the manual, which the build puts beside the bundle. Another author's rule has none. */
function pageOf({ rules }: Preset, name: string): string | undefined {
  const url = rules.find(({ names }) => names[0] === name)?.information;
  return url && existsSync(url) ? readFileSync(url, "utf8").replaceAll("\r\n", "\n") : undefined;
}

export function sarif({ preset, rows }: Report): object {
  const rules = [...new Map(rows.map(({ rule, description }) => [rule, description]))];
  const results = rows.map((row) => {
    const { rule, severity, repoPath, line, range } = row;
    const artifactLocation = { uri: repoPath.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
    const region = { startLine: line, ...(range && { startColumn: range[0], endColumn: range[0] + range[1] }) };
    return {
      ruleId: rule,
      ruleIndex: rules.findIndex(([id]) => id === rule),
      level: severity,
      message: { text: asText(messageOf(row)) },
      locations: [{ physicalLocation: { artifactLocation, region } }],
    };
  });
  const driver = {
    name: preset.name,
    version: preset.version,
    rules: rules.map(([id, text]) => {
      const page = pageOf(preset, id);
      // The paragraph under the title says what the rule reports.
      const summary = { text: asText(page?.split("\n\n")[1] ?? text) };
      return {
        id,
        shortDescription: { text },
        fullDescription: summary,
        help: { ...summary, markdown: page?.replace(/[{}]/g, "$&$&") },
      };
    }),
  };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results }],
  };
}
