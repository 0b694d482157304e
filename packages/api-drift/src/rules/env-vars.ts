import {
  absent,
  cite,
  claim,
  code,
  defineDriftRule,
  found,
  listOf,
  nearest,
  option,
  type Repo,
} from "@internal/rule-kit";
import { exampleReading } from "../claims/variables/examples.ts";
import { mentionsOn } from "../claims/variables/mentions.ts";
import { Owner } from "../claims/variables/ownership.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { Variables } from "../evidence/variables/variables.ts";

const MOST_HINTED = 4;

export const envVars = defineDriftRule({
  name: "env-vars",
  tags: ["api-drift"],
  description: "The code reads the variables that are documented",
  options: {
    ...modelOptions,
    prefixes: option.strings("Prefixes of the project's variables, besides those that its names suggest.", []),
    ignore: option.strings("Variables, or prefixes ending in `_`, that something outside the repo reads.", []),
    imageCalls: option.strings("Python functions that start the image which their first argument names.", []),
    imageFolders: option.strings("Subfolders in which a project keeps the build files of its image.", []),
  },
  defersTo: ["renamed-references"],
  *claims({ page, repo, options }) {
    const mentions = page.located ? mentionsOn(page, repo, options.imageCalls) : [];
    if (mentions.length === 0) return;
    const variables = new Variables(modelOf({ repo, options }), page.folder);
    const owner = new Owner(page, repo, variables, options);
    for (const mention of mentions) {
      const { name, at } = mention;
      const isIgnored = options.ignore.some((entry) => (entry.endsWith("_") ? name.startsWith(entry) : name === entry));
      const ownership = isIgnored ? undefined : owner.ownershipOf(mention);
      if (!ownership) continue;
      const { kind, basis, reason, prefix } = ownership;
      const reader = variables.lookup(name);
      // The proof is a search of the whole repo, so its place is the root.
      const answer = reader.kind === "absent" ? absent({ place: { path: "" } }) : reader;
      yield claim({
        kind,
        basis,
        at,
        answer: answer.kind === "found" ? found({ place: { path: answer.value } }) : answer,
        rival: () => owner.packageReading(ownership) ?? exampleReading(name, page, repo),
        describe: () => ({
          message: `${code(name)} ${reason}, but nothing in the repo reads it`,
          hint: prefix && hintFor(name, prefix, variables, repo),
          fault: "read by nothing",
        }),
      });
    }
  },
});

/** Names the variables with the same prefix that the code does read. */
function hintFor(name: string, prefix: string, variables: Variables, repo: Repo): string | undefined {
  const related = variables.startingWith(prefix);
  // The shared prefix would make any two short names look alike.
  const ends = related.map((other) => other.slice(prefix.length));
  const end = nearest(name.slice(prefix.length), ends);
  const shown = end === undefined ? related.slice(0, MOST_HINTED) : [prefix + end];
  const places = shown.map((other) => variables.placeOf(other));
  if (!places[0] || !places.every((place) => place && repo.isTracked(place.path))) return undefined;
  return end === undefined
    ? `; the code has ${listOf(related.map(code), MOST_HINTED)} ${cite(places[0])}`
    : `; did you mean ${code(prefix + end)}? ${cite(places[0])}`;
}
