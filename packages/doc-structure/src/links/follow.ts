import { code, type Page, type Verdict, verdict } from "@internal/rule-kit";
import { leavesBase, movedPage } from "./by-address.ts";
import { deadPath } from "./dead-path.ts";
import { destinationOf, linkedFile, type Origin } from "./destination.ts";
import { checkFragment } from "./fragment.ts";
import { leavesSite } from "./off-site.ts";
import type { Reference } from "./references.ts";
import { deadAddress } from "./routed.ts";

/** Follows a link of `page` from `origin`: the page's own place or, for a copy, its source's. */
export function follow(page: Page, origin: Origin, reference: Reference): Verdict {
  const { path, span, fragment, isHtml } = reference;
  const destination = path ? destinationOf(origin, path, isHtml) : linkedFile(page.path, true);
  if (destination.kind === "unknown") {
    const moved = movedPage(origin, path);
    return moved ? deadAddress(origin, reference, moved) : verdict.unknown(span, `${code(path)}: ${destination.why}`);
  }
  if (destination.kind === "absent" && destination.route) return deadAddress(origin, reference, destination.route);
  if (destination.kind === "absent") return deadPath(origin, reference, destination.path);
  const file = destination.value;
  const judged = fragment
    ? checkFragment(page, origin, reference, file)
    : verdict.checked(span, `${code(file.path || "/")} is there`);
  if (judged.kind === "wrong") return judged;
  return (file.asWritten ? leavesSite(origin, reference, file.path) : leavesBase(origin, reference)) ?? judged;
}
