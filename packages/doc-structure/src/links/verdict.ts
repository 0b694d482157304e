/** What is known of one link. `meant` is a whole new target, given only where no other can have been meant. */
export type Verdict =
  | { readonly kind: "checked" | "unknown"; readonly message: string }
  | { readonly kind: "dead"; readonly message: string; readonly meant?: string | undefined };
