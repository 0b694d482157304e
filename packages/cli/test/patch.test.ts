import { expect, test, vi } from "vitest";
import { OUT_OF_SYNC, repoWith } from "./command.ts";

const CARD = '---\nsdk: static\ncolorFrom: "#8b4513"\ncolorTo: GREY\n---\n';
const PAGES = {
  "README.md": CARD,
  "docs/plain.md": OUT_OF_SYNC,
  'docs/ü "b" c.md': `\uFEFF${OUT_OF_SYNC.replaceAll("\n", "\r\n")}`,
  "docs/no-end.md": "::note\n\n[a](Plain.md)",
  "docs/copy.md": "<!-- snippet: file plain.md -->\n````md\nold\n````\n",
};

test.each([
  [false, ""],
  [true, ""],
  [false, "true"],
])(
  "--diff writes nothing, and git applies it to give what --fix does (unsafe: %s, in a workflow: %j)",
  async (isUnsafe, inWorkflow) => {
    const [patched, fixed] = [0, 1].map(() => repoWith({ ...PAGES, "a.txt": "new\n" }));
    vi.stubEnv("GITHUB_ACTIONS", inWorkflow);
    patched.commit();
    const { status, stdout } = await patched.run({ diff: true, "unsafe-fixes": isUnsafe });
    expect([status, patched.git("status", "--porcelain")]).toEqual([1, ""]);
    expect(stdout.startsWith("::stop-commands::")).toBe(inWorkflow !== "");
    patched.write("fixes.patch", stdout);
    patched.git("apply", "fixes.patch");
    await fixed.run({ fix: true, "unsafe-fixes": isUnsafe });
    for (const [path, text] of Object.entries(PAGES)) {
      expect(patched.read(path)).toBe(fixed.read(path));
      expect(patched.read(path)).not.toBe(text);
    }
    expect(fixed.read("README.md").includes("#8b4513")).toBe(!isUnsafe);
    expect((await patched.run({ diff: true, "unsafe-fixes": isUnsafe })).stdout).toBe("");
  },
);

test("--diff follows a change through several passes", async () => {
  const repo = repoWith({
    "loom/__init__.py": "class WarpFrame:\n    def turn(self): ...\n",
    "api.md": "# API\n\n## WarpFrame\n\nA `WarpFrame` turns.\n",
    "README.md": "[a](api.md#warpframe)\n",
  });
  repo.commit();
  repo.write("loom/__init__.py", "class WarpBeam:\n    def turn(self): ...\n");
  expect((await repo.run({ diff: true, since: "HEAD" })).stdout).toContain("+[a](api.md#warpbeam)");
});

test("each finding tells the level of its fix, and --fix counts what it left", async () => {
  const repo = repoWith({ "README.md": CARD });
  expect((await repo.findings()).map(({ fixable, fix }) => [fixable, fix])).toEqual([
    [false, "unsafe"],
    [true, "safe"],
  ]);
  expect((await repo.run({ fix: true })).text).toContain("Fixed: 1 file; --unsafe-fixes would mend 1 more finding");
  await expect(repo.run({ "unsafe-fixes": true })).rejects.toThrow("goes with `--fix` or `--diff`");
});
