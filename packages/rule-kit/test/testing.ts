import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyFixes } from "markdownlint";
import { describe, expect, test } from "vitest";
import { readCases } from "./case-file.ts";
import { hosts, scratchRepo } from "./scratch.ts";

export { hosts, readCases, scratchRepo };

const CONTINUED_FIX = /^the fix for line \d+ changes this line too$/;
const RULE_PAGES = fileURLToPath(new URL("../../../docs/rules", import.meta.url));

/** Runs every case file in a folder, given as a URL, with these rules on. */
export function testCases(folder, rules) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".md"))) {
    testCaseFile(join(fileURLToPath(folder), name), rules);
  }
}

/** Runs the examples on each rule's page of the manual, with that rule alone on. */
export function testRulePages(rules) {
  for (const rule of rules) testCaseFile(join(RULE_PAGES, `${rule.names[0]}.md`), [rule]);
}

function testCaseFile(file, rules) {
  describe(basename(file), () => {
    for (const { name, files, fixed } of readCases(file)) test(name, () => runCase(files, fixed, rules));
  });
}

function runCase(files, fixed, rules) {
  const pages = [...files.keys()].filter((path) => path.endsWith(".md"));
  const config = JSON.parse(files.get(".markdownlint.json")?.text ?? "{}");
  const repoWith = (save) => scratchRepo(Object.fromEntries([...files].map(([path, { text }]) => [path, save(text)])));
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const [clean, windows] = [repoWith((text) => text), repoWith((text) => `\uFEFF${crlf(text)}`)];
  expect(pages, "a case needs a page").not.toEqual([]);

  const results = pages.map((path) => ({ path, ...files.get(path), errors: clean.lint(rules, path, { config }) }));
  for (const { path, text, expected, errors } of results) {
    const found = findingsIn(errors);
    expect(found, path).toEqual(
      sorted(expected).map((at) => ({ ...at, message: expect.stringContaining(at.message) })),
    );
    expect(findingsIn(windows.lint(rules, path, { config })), `${path} with CRLF and a BOM`).toEqual(found);
    const onOldHost = findingsIn(clean.lint(rules, path, { config, host: hosts.oldest }));
    if (/^(?:---|\+\+\+|\{)/.test(text)) expect(onOldHost, `${path} on the oldest host`).toHaveLength(found.length);
    else expect(onOldHost, `${path} on the oldest host`).toEqual(found);
    expect(applyFixes(text, errors), `${path} after --fix`).toBe(fixed.get(path) ?? text);
  }

  for (const [path, text] of fixed) clean.write(path, text);
  for (const [path, text] of fixed) {
    expect(applyFixes(text, clean.lint(rules, path, { config })), `${path} after a second --fix`).toBe(text);
  }
}

function findingsIn(errors) {
  const findings = errors.map(({ lineNumber, errorRange, ruleNames, errorDetail }) => ({
    line: lineNumber,
    range: errorRange,
    rule: ruleNames[0],
    message: errorDetail,
  }));
  return sorted(findings.filter(({ message }) => !CONTINUED_FIX.test(message)));
}

function sorted(findings) {
  const column = ({ range }) => range?.[0] ?? 0;
  return findings.toSorted((a, b) => a.line - b.line || column(a) - column(b) || a.rule.localeCompare(b.rule));
}
