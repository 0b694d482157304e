import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { findRoot, limits, openRepo } from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

test("a path is found, absent or unknown", () => {
  const { root } = scratchRepo({ "src/A.py": "", ".git/config": "token" });
  mkdirSync(join(root, "submodule"));
  const repo = openRepo(root);
  const kinds = {
    src: "folder",
    "src/A.py": "file",
    "src/a.py": "absent",
    "src/A.py/x": "absent",
    "submodule/x": "unknown",
    "../x": "unknown",
    "/etc": "unknown",
    ".git/config": "unknown",
  };
  expect(Object.fromEntries(Object.keys(kinds).map((path) => [path, repo.kind(path)]))).toEqual(kinds);
});

test("a link is followed inside the repo, and never out of it or into .git", () => {
  const outside = scratchRepo({ "secret.txt": "secret" }).root;
  const { root } = scratchRepo({ "real.txt": "\uFEFFa\r\nb", ".git/config": "token" });
  const links = { in: "real.txt", out: join(outside, "secret.txt"), dir: outside, git: ".git/config", loop: "loop" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const repo = openRepo(root);
  expect(["in", "out", "dir/secret.txt", "git", "loop"].map((path) => repo.read(path))).toEqual(["a\nb", ...Array(4)]);
  expect(repo.files()).toEqual(["in", "real.txt"]);
});

test("a file past the limit is not read", () => {
  const repo = openRepo(scratchRepo({ big: "x".repeat(limits.fileBytes + 1) }).root);
  expect([repo.read("big"), repo.isTooLarge("big")]).toEqual([undefined, true]);
});

test("the walk leaves out what is not the repo's own", () => {
  const names = ["a/x", "a/out/x", "a/keep/x", "build/x", "node_modules/x", "env/pyvenv.cfg", "other/.git"];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, ""])),
    ".gitignore": "build/\nkeep\n",
    "a/.gitignore": "out\n!keep\n",
  };
  const repo = openRepo(scratchRepo(files).root);
  expect(repo.named("x")).toEqual(["a/x", "a/keep/x"]);
  expect([repo.isIgnored("build/new.txt"), repo.isIgnored("a/new.txt")]).toEqual([true, false]);
});

test("a remembered value lasts until what it read changes", async () => {
  const { root, write } = scratchRepo({ "a.txt": "1" });
  await setTimeout(50);
  const repo = openRepo(root);
  let computed = 0;
  const lint = () => {
    repo.refresh("page.md");
    return repo.remember("outer", () =>
      repo.remember("inner", () => `${repo.read("a.txt")} ${repo.read("b.txt")} #${++computed}`),
    );
  };
  expect(lint()).toBe("1 undefined #1");
  write("unrelated.txt", "");
  expect(lint()).toBe("1 undefined #1");
  write("a.txt", "2");
  expect(lint()).toBe("2 undefined #2");
  write("b.txt", "3");
  expect(lint()).toBe("2 3 #3");
});

test("in a large repo a value holds while pages follow each other, and is checked again after a pause", () => {
  const folders = Array.from({ length: 100 }, (_, index) => [`${index}/x`, ""]);
  const { root, write } = scratchRepo({ "a.txt": "1", ...Object.fromEntries(folders) });
  const repo = openRepo(root);
  repo.folders();
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  const lintAt = (time) => {
    clock.mockReturnValue(time);
    repo.refresh(`${time}.md`);
    return repo.remember("text", () => repo.read("a.txt"));
  };
  expect(lintAt(0)).toBe("1");
  write("a.txt", "2");
  expect([0.5, 1, 1.5, 2].map(lintAt)).toEqual(["1", "1", "1", "1"]);
  expect(lintAt(100)).toBe("2");
});

test("a value that goes on reading lasts until anything that was read changes", async () => {
  const { root, write } = scratchRepo({ "docs/a.txt": "1" });
  await setTimeout(50);
  const repo = openRepo(root);
  const lint = () => {
    repo.refresh("page.md");
    return repo.untilChange("reader", () => ({}));
  };
  const first = lint();
  repo.read("docs/a.txt");
  expect(lint()).toBe(first);
  write("docs/a.txt", "2");
  expect(lint()).not.toBe(first);
});

test("the root is the nearest mark, or else the outermost project", () => {
  const { root } = scratchRepo({
    "top/pyproject.toml": "",
    "top/env/pyproject.toml": "",
    "inner/.markdownlint-root": "",
  });
  expect([findRoot(join(root, "top/env")), findRoot(join(root, "inner/docs"))]).toEqual([root, join(root, "inner")]);
  rmSync(join(root, ".git"), { recursive: true });
  expect(findRoot(join(root, "top/env"))).toBe(join(root, "top"));
});
