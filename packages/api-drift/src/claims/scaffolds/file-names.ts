import {
  absent,
  asideAt,
  asideOfRemark,
  type Claim,
  claim,
  code,
  joinPath,
  nameOf,
  type Page,
  type Repo,
  standIn,
} from "@internal/rule-kit";
import { readTree, type TreeEntry } from "../paths/tree-reader.ts";
import type { Scaffold } from "./scaffold.ts";

/** A Python file's name, or a module of a relative import. */
const MODULE = /(?<![\w<{}>-])(\w{1,100})\.py\b|(?<=from \.)(\w{1,100})(?= import)/g;

/** Holds the names that a guide gives to the files of a new project against those that the command writes. */
export function scaffoldNameClaims(scaffold: Scaffold, page: Page, repo: Repo): Claim[] {
  const misnamed = misnamedFiles(scaffold, page, repo);
  const lines = new Set(misnamed.map(({ at }) => at !== "page" && at.line));
  return [...misnamed, ...strayEntries(scaffold, page).filter(({ at }) => at === "page" || !lines.has(at.line))];
}

/** A file that is named after the project, where the page has the name wrong: `my_app.py` for `my_maze_app.py`. */
function misnamedFiles({ label, runs, files, placeholder, template }: Scaffold, page: Page, repo: Repo): Claim[] {
  const names = [...new Set(runs.map(({ name }) => name))];
  const mentions = page.flow.flatMap(({ content }) =>
    Array.from(content.text.matchAll(MODULE), ({ 1: file, 2: module, index }) => ({
      stem: file ?? module ?? "",
      content,
      index,
    })),
  );
  return files.flatMap((file) => {
    const [before = "", after] = nameOf(file).replace(/\.py$/, "").split(placeholder);
    if (after === undefined || before + after === "" || !file.endsWith(".py")) return [];
    const wrong = mentions.flatMap(({ stem, content, index }) => {
      const middle = stem.slice(before.length, stem.length - after.length);
      if (!stem.startsWith(before) || !stem.endsWith(after) || names.includes(middle)) return [];
      const name = names.find((each) => middle !== "" && each.startsWith(`${middle}_`));
      return name && repo.named(`${stem}.py`).length === 0
        ? { stem, name, at: content.span(index, index + stem.length) }
        : [];
    });
    // A file that the page has the reader write may be called anything.
    const made = new Set(wrong.filter(({ at }) => asideAt({ page, repo }, at, ["made"])).map(({ stem }) => stem));
    return wrong.map(({ stem, name, at }) =>
      claim({
        kind: "file named after a scaffolded project",
        basis: "inferred",
        at,
        answer: absent({ place: { path: `${template}/${file}` } }),
        rival: () => (made.has(stem) ? "the reader makes it" : undefined),
        describe: () => ({
          message: `${code(`${label} ${name}`)} writes ${code(file.replaceAll(placeholder, name))}, and no ${code(`${stem}.py`)}`,
          fault: `not made by ${label}`,
          cause: `${label} ${stem}`,
        }),
      }),
    );
  });
}

/** The entries that the template lacks, in a tree of the new folder that is the next block after the command. */
function strayEntries({ label, runs, files, placeholder, template, adds }: Scaffold, { blocks }: Page): Claim[] {
  const trees = new Map(
    runs.flatMap(({ name, command: { source } }) => {
      const next = blocks.find(({ line }) => line > source.line);
      return next && next.section === source.section ? [[next, name] as const] : [];
    }),
  );
  return [...trees].flatMap(([block, name]) => {
    const [root, ...others] = readTree(block) ?? [];
    if (!root || others.length > 0 || nameOf(joinPath(root.words[0]?.value ?? "")) !== name) return [];
    const written = [...files, ...adds].map((file) => `${file.replaceAll(placeholder, name)}/`);
    const claimsOf = ({ words: [word], remark, children }: TreeEntry, folder: string): Claim | Claim[] => {
      const path = joinPath(folder, word?.value ?? "");
      if (!word || !/^[\w./-]+$/.test(word.value) || word.value.includes("..")) return [];
      if (written.some((file) => file.startsWith(`${path}/`)))
        return children.flatMap((child) => claimsOf(child, path));
      return claim({
        kind: "entry of a scaffolded project's tree",
        basis: "named",
        at: word.span,
        answer: absent({ place: { path: `${template}/` } }),
        rival: () =>
          standIn(nameOf(path), "path") ??
          asideOfRemark(remark)?.why ??
          (/optional/i.test(remark) ? "it is optional" : undefined),
        describe: () => ({
          message: `${code(`${label} ${name}`)} writes no ${code(path)}`,
          fault: `not made by ${label}`,
        }),
      });
    };
    return root.children.flatMap((child) => claimsOf(child, ""));
  });
}
