import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { workspaceFor } from "../src/host/runs.ts";
import { findRoot, foundValue, limits, openRepo, query, Workspace } from "../src/index.ts";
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
  expect(["in", "out", "dir/secret.txt", "git", "loop"].map((path) => foundValue(repo.read(path)))).toEqual([
    "a\nb",
    ...Array(4),
  ]);
  expect(repo.files()).toEqual(["in", "real.txt"]);
});

test("the files under a folder are the repo's own, and not those of a folder with a longer name", () => {
  const paths = ["a/b/deep.py", "a/top.py", "a/node_modules/x.js", "ab/other.py", "root.py"];
  const repo = openRepo(scratchRepo(Object.fromEntries(paths.map((path) => [path, ""]))).root);
  expect(repo.filesUnder("a")).toEqual(["a/top.py", "a/b/deep.py"]);
  expect(repo.filesUnder("")).toEqual(repo.files());
  expect(["a/node_modules", "root.py", "gone"].flatMap((folder) => repo.filesUnder(folder))).toEqual([]);
});

test("a file that is past the limit or not UTF-8 is unknown, and not absent", () => {
  const files = { big: "x".repeat(limits.fileBytes + 1), latin: Buffer.from("caf\xe9", "latin1") };
  const repo = openRepo(scratchRepo(files).root);
  expect(["big", "latin", "gone"].map((path) => repo.read(path))).toEqual([
    { kind: "unknown", why: "it is larger than the limit of 4000000 bytes", pastLimit: true },
    { kind: "unknown", why: "it is not valid UTF-8", isNotUtf8: true },
    { kind: "absent" },
  ]);
});

test(".git is closed whatever the root is", () => {
  const { root } = scratchRepo({ ".git/config": "token", ".git/hooks/x": "token" });
  symlinkSync(".git", join(root, "alias"));
  const reads = [
    [".git", "config"],
    [".git/hooks", "x"],
    ["alias", "config"],
  ];
  for (const [folder, path] of reads) {
    expect(openRepo(join(root, folder)).read(path).kind).toBe("unknown");
    expect(openRepo(root).workspace.open(join(root, folder)).files()).toEqual([]);
  }
});

test("a built checkout shows what a clean one does", () => {
  const clean = { ".gitignore": "*.pyc\ngen/\nout/*\nkey.txt\n", "pkg/a.py": "", ".env.example": "A=" };
  const made = ["pkg/gen/b.py", "pkg/old/__pycache__/c.pyc", "out/log", "key.txt", ".env", "pkg/a.pyc"];
  const views = [clean, { ...clean, ...Object.fromEntries(made.map((path) => [path, "x"])) }].map((files) => {
    const repo = openRepo(scratchRepo(files).root);
    const paths = [...made, "pkg/gen", "pkg/old", "out", "pkg/b.py"];
    return {
      files: repo.files(),
      kinds: paths.map((path) => repo.kind(path)),
      present: ["", "pkg", "pkg/a.py", ...paths].filter((path) => repo.isFile(path) || repo.isFolder(path)),
      reads: made.map((path) => repo.read(path).kind),
    };
  });
  expect(views[1]).toEqual(views[0]);
  expect(views[0].present).toEqual(["", "pkg", "pkg/a.py"]);
  expect(views[0].kinds.slice(-4)).toEqual(["unknown", "absent", "unknown", "absent"]);
  expect(views[0].files).toEqual([".env.example", ".gitignore", "pkg/a.py"]);
});

test("a link does not open an ignored file", () => {
  const { root } = scratchRepo({ ".gitignore": "private/", "private/key": "secret" });
  symlinkSync("private/key", join(root, "file"));
  symlinkSync("private", join(root, "folder"));
  symlinkSync(".", join(root, "self"));
  const repo = openRepo(root);
  const paths = ["file", "folder/key", "self/private/key"];
  expect(paths.map((path) => repo.read(path).kind)).toEqual(["unknown", "unknown", "unknown"]);
  expect(repo.withIgnored.read("file").value).toBe("secret");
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
    repo.workspace.recheck();
    return repo.remember("outer", () =>
      repo.remember("inner", () => `${repo.read("a.txt").value} ${repo.read("b.txt").value} #${++computed}`),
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
  workspaceFor(root, "first.md").repo.folders();
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  const lintAt = (time) => {
    clock.mockReturnValue(time);
    const { repo } = workspaceFor(root, `${time}.md`);
    return repo.remember("text", () => repo.read("a.txt").value);
  };
  expect(lintAt(1e9)).toBe("1");
  write("a.txt", "2");
  expect([0.5, 1, 1.5, 2].map((later) => lintAt(1e9 + later))).toEqual(["1", "1", "1", "1"]);
  expect(lintAt(1e9 + 200)).toBe("2");
});

test("a query whose value comes out equal invalidates nothing", () => {
  const { root, write } = scratchRepo({ "a.txt": "x y", "b.txt": "" });
  const workspace = new Workspace(root);
  const words = query(`words in ${root}`, (repo, path) => new Set(repo.read(path).value.split(/\s+/)));
  let computed = 0;
  const lint = () => {
    workspace.recheck();
    return workspace.repo.remember("count", () => `${words(workspace.repo, "a.txt").size} #${++computed}`);
  };
  expect(lint()).toBe("2 #1");
  write("a.txt", "x   y");
  expect(lint()).toBe("2 #1");
  write("a.txt", "x y z");
  expect(lint()).toBe("3 #2");
});

test("a change to a .gitignore is a change to what it covers", () => {
  const { root, write } = scratchRepo({ "a.txt": "1", ".gitignore": "" });
  const { repo } = new Workspace(root);
  expect([repo.read("a.txt").kind, repo.named("a.txt")]).toEqual(["found", ["a.txt"]]);
  write(".gitignore", "*.txt");
  repo.workspace.recheck();
  expect([repo.read("a.txt").kind, repo.named("a.txt")]).toEqual(["unknown", []]);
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
