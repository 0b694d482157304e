// The rules know what these do by their names. Read as source they would be opaque, so that installing one would take
// findings away.

const PACKAGES = new Set(
  `attr attrs deprecated deprecation draccus hydra lazy_loader omegaconf pydantic pydantic_config pydantic_settings
  pyrallis typing_extensions tyro`.split(/\s+/),
);

/** In libraries whose other names are worth checking. Each is known under the package and under any module of it. */
const MEMBERS = new Map([
  ["tenacity", ["retry"]],
  ["torch", ["inference_mode", "no_grad"]],
  ["transformers", ["HfArgumentParser"]],
  ["trl", ["TrlParser"]],
]);

export const isKnownPackage = (name: string): boolean => PACKAGES.has(name);

/** The dotted name to know a member by, given the path of an installed module. */
export function knownMember(modulePath: string, name: string): string | undefined {
  const [top = ""] = (modulePath.split("site-packages/").at(-1) ?? "").split("/");
  return MEMBERS.get(top)?.includes(name) ? `${top}.${name}` : undefined;
}

/** What a library adds, from outside, to the functions and methods that it is given. */
const FUNCTION_ATTRIBUTES = new Map([
  // https://docs.ray.io/en/latest/ray-core/actors.html
  ["remote", "Ray"],
  ["options", "Ray"],
]);

export const libraryAdding = (attribute: string): string | undefined => FUNCTION_ATTRIBUTES.get(attribute);
