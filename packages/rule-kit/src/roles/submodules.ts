import { checkoutAround, GitIndex } from "../workspace/git.ts";
import { isWithin, slashedPath } from "../workspace/paths.ts";

/** Whether a folder lies in a submodule of the checkout that the process was started in. */
export function isInSubmodule(folder: string): boolean {
  const [own, outer] = [checkoutAround(folder), checkoutAround(process.cwd())];
  if (!own || !outer || own === outer || !isWithin(own, outer)) return false;
  return new GitIndex(outer).has(slashedPath(outer, own));
}
