import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { foundValue } from "../src/answer.ts";
import { deserialize, serialize } from "../src/digest.ts";
import { Recall, restoreEvidence, storeEvidence } from "../src/workspace/evidence.ts";
import { query } from "../src/workspace/query.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { scratchRepo } from "./scratch.ts";

const count = vi.fn((repo, path) => new Map([[path, foundValue(repo.read(path))?.length]]));
const sizeOf = query("test: size", count);

/** One run, in a workspace of its own, with its evidence as a cache file would give it back. */
function run(root, compute, earlier = []) {
  const workspace = new Workspace(root);
  const recall = new Recall(workspace, earlier);
  count.mockClear();
  const fact = workspace.track(() => compute(workspace.repo));
  const { table, rowsOf } = storeEvidence();
  const rows = rowsOf(recall.record(fact));
  return { workspace, value: fact.value, evidence: restoreEvidence(JSON.parse(JSON.stringify(table)))(rows) };
}

test("a query of an earlier run is not computed again until a file that it read changes", () => {
  const { root, write } = scratchRepo({ "a.py": "x", "b.py": "yy" });
  const both = (repo) => [sizeOf(repo, "a.py"), sizeOf(repo, "b.py")];
  const first = run(root, both);
  const second = run(root, both, first.evidence);
  expect(second.value).toEqual(first.value);
  expect(count).not.toHaveBeenCalled();

  write("b.py", "yyy");
  const third = run(root, both, second.evidence);
  expect(third.value).toEqual([new Map([["a.py", 1]]), new Map([["b.py", 3]])]);
  expect(count.mock.calls.map(([, path]) => path)).toEqual(["b.py"]);

  write("a.py", "xxxx");
  third.workspace.recheck();
  expect(sizeOf(third.workspace.repo, "a.py").get("a.py")).toBe(4);
});

test("plain data comes back from its text as it was", () => {
  const values = [fc.constant(undefined), fc.constant(Number.NaN), fc.constant(Infinity), fc.integer(), fc.string()];
  const data = fc.anything({ withMap: true, withSet: true, values });
  fc.assert(
    fc.property(data, (value) => {
      expect(deserialize(serialize(value))).toStrictEqual(value);
    }),
    { seed: 3 },
  );
});
