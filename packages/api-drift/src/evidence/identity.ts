export { foldName, identityOf, normalSlug } from "@internal/rule-kit";
