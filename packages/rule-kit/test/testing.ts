import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyFixes } from "markdownlint";
import { describe, expect, test } from "vitest";
import { markdownDocument } from "../src/document/formats/document.ts";
import { outcomes } from "../src/engine/outcome.ts";
import { openRepo } from "../src/workspace/workspace.ts";
import { readCases } from "./case-file.ts";
import { lintDocument, spliced } from "./documents.ts";
import { hosts, scratchRepo } from "./scratch.ts";

export { hosts, lintDocument, readCases, scratchRepo, spliced };

const CONTINUED_FIX = /^the fix for line \d+ changes this line too$/;
const RULE_PAGES = fileURLToPath(new URL("../../../docs/rules", import.meta.url));

/** Runs every case file in a folder, given as a URL, with these rules on. `documents` opens what no host reads. */
export function testCases(folder, rules, documents = undefined) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".md"))) {
    testCaseFile(join(fileURLToPath(folder), name), rules, documents);
  }
}

/** Runs the examples on each rule's page of the manual, with that rule alone on. */
export function testRulePages(rules) {
  for (const rule of rules) testCaseFile(join(RULE_PAGES, `${rule.names[0]}.md`), [rule]);
}

function testCaseFile(file, rules, documents = undefined) {
  describe(basename(file), () => {
    for (const { name, ...expected } of readCases(file)) test(name, () => runCase(expected, rules, documents));
  });
}

function runCase({ files, fixed, fixedUnsafely }, rules, documents) {
  const isMarkdown = (path) => /\.mdx?$/.test(path);
  const pages = [...files.keys()].filter((path) => isMarkdown(path) || documents?.mayHoldDocs(path));
  const config = JSON.parse(files.get(".markdownlint.json")?.text ?? "{}");
  const repoWith = (save) => scratchRepo(Object.fromEntries([...files].map(([path, { text }]) => [path, save(text)])));
  const asOnWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const [clean, windows] = [repoWith((text) => text), repoWith(asOnWindows)];
  expect(pages, "a case needs a page").not.toEqual([]);

  function lint(repo, path, text, host = hosts.newest) {
    if (!isMarkdown(path)) return lintDocument(repo, rules, path, documents.openDocument, { config, host });
    const errors = repo.lint(rules, path, { config, host });
    return { errors, fixed: applyFixes(text, errors) };
  }

  for (const path of pages) {
    const { text, expected } = files.get(path);
    const [result, onWindows] = [lint(clean, path, text), lint(windows, path, text)];
    const found = findingsIn(result.errors);
    expect(found, path).toEqual(
      sorted(expected).map((at) => ({ ...at, message: expect.stringContaining(at.message) })),
    );
    expect(findingsIn(onWindows.errors), `${path} with CRLF and a BOM`).toEqual(found);
    const onOldHost = findingsIn(lint(clean, path, text, hosts.oldest).errors);
    if (isMarkdown(path) && /^(?:---|\+\+\+|\{)/.test(text))
      expect(onOldHost, `${path} on the oldest host`).toHaveLength(found.length);
    else expect(onOldHost, `${path} on the oldest host`).toEqual(found);
    const withUnsafe =
      withEveryFix(
        () => lint(clean, path, text),
        text,
        isMarkdown(path) ? undefined : documents.openDocument(openRepo(clean.root), path)?.value,
      ) ?? result.fixed;
    expect(result.fixed, `${path} after --fix`).toBe(fixed.get(path) ?? text);
    expect(withUnsafe, `${path} after --unsafe-fixes`).toBe(fixedUnsafely.get(path) ?? result.fixed);
    if (!isMarkdown(path)) expect(onWindows.fixed, `${path} with CRLF after --fix`).toBe(asOnWindows(result.fixed));
  }

  const last = new Map([...fixed, ...fixedUnsafely]);
  for (const [path, text] of last) clean.write(path, text);
  for (const [path, text] of last) expect(lint(clean, path, text).fixed, `${path} after a second --fix`).toBe(text);
}

/** The page with all fixes made, if any of them is unsafe. No host is told of those, so this listens to the engine. */
function withEveryFix(lint, saved, document = markdownDocument(saved)) {
  const fixes = [];
  const hear = ({ findings = [] }) => fixes.push(...findings.flatMap(({ fix }) => fix ?? []));
  outcomes.subscribe(hear);
  try {
    lint();
  } finally {
    outcomes.unsubscribe(hear);
  }
  if (fixes.every(({ isSafe }) => isSafe)) return undefined;
  const edits = new Map(fixes.flatMap((fix) => fix.edits).map((edit) => [JSON.stringify(edit), edit]));
  return spliced(
    saved,
    [...edits.values()].flatMap((edit) => document.splices(edit) ?? []),
  );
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
