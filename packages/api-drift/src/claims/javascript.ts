import type { Page } from "@internal/rule-kit";

const isCamelCased = (name: string) => /^[a-z]+[A-Z]/.test(name);

/** Whether a name that is not among the Python ones belongs to the JavaScript package, which the page also shows. */
export const isOfJavaScript = (page: Page, name: string, among: readonly string[]): boolean =>
  isCamelCased(name) &&
  !among.some(isCamelCased) &&
  page.blocks.some(({ language }) => /^(?:[jt]sx?|javascript|typescript)$/.test(language));
