// node lint-once.mjs floor|preset DIR GLOB: one run of markdownlint-cli2. Prints its peak memory and count of findings.
import fs from "node:fs";
import { main } from "markdownlint-cli2-next";
import { withoutOwnConfig } from "../../scripts/checkout.mjs";
import { loadSubject } from "./subjects.mjs";

const [subject = "", directory = "", glob = ""] = process.argv.slice(2);
let findings = 0;
await main({
  directory,
  argv: [glob],
  fs: withoutOwnConfig(fs),
  optionsDefault: { ...(await loadSubject(subject)), gitignore: true, ignores: ["**/node_modules", "**/.venv"] },
  logError: () => findings++,
});
console.log(JSON.stringify({ findings, megabytes: process.resourceUsage().maxRSS / 1024 }));
