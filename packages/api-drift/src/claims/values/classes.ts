import {
  argumentOf,
  attributeOf,
  effectiveBody,
  lastName,
  type PyClass,
  projectsAround,
  type syntax,
} from "@internal/python-model";
import {
  absent,
  type Claim,
  type CodeBlock,
  claim,
  code,
  didYouMean,
  enoughResolve,
  fileShownBy,
  folderOf,
  limits,
  NOT_HERE,
  standIn,
} from "@internal/rule-kit";
import type { Owner } from "../../evidence/defaults/parameters.ts";
import { isSkipped } from "../../languages/markers.ts";
import { type Snippet, snippetsOf } from "../../languages/python/snippet.ts";
import type { Context, Reading } from "./default-claim.ts";
import { bestFit, initialClaim } from "./signatures.ts";
import { statedIn } from "./stated.ts";

const RESTATED: Reading = { kind: "restated class", basis: "inferred" };

const ANY_CLASS_HAS = /^(?:model_config|__(?!init__)\w+__)$/;
/** The lead-in asks the reader to write the class. */
const HAS_READER_WRITE = /\b(?:create|define|write|implement|add|subclass|extend|suppose|say|imagine|your|let['’]s)\b/i;

interface Restated {
  readonly def: syntax.ClassDef;
  readonly snippet: Snippet;
}

/** The members and defaults of the repo's classes that a page restates. */
export function classClaims(context: Context): Claim[] {
  return context.page.blocks
    .filter(({ content: { text } }) => text.length <= limits.blockCharacters && /^ *class \w/m.test(text))
    .filter(({ lead }) => !HAS_READER_WRITE.test(lead?.content.text ?? ""))
    .flatMap(outlinesIn)
    .flatMap((restated) => {
      const byOwner = context.named.named(restated.def.name.text).flatMap((owner) => {
        const { value } = owner;
        return value.kind === "class" && isRestatedBy(context, restated, value.cls)
          ? [memberClaims(context, restated, owner, value.cls)]
          : [];
      });
      return bestFit(byOwner).map((each) => ({ ...each, asides: NOT_HERE }));
    });
}

/** The classes of a block that only declares. One whose code does something, or whose methods do, is the reader's program. */
function outlinesIn(block: CodeBlock): Restated[] {
  if (isSkipped(block) || block.attributes.has("cell")) return [];
  const isEmpty = (node: syntax.Statement) =>
    node.kind !== "def" || effectiveBody(node.body).every(({ kind }) => kind === "raise");
  return snippetsOf(block).flatMap((snippet) => {
    const statements = effectiveBody(snippet.body);
    if (!statements.every((node) => /^(?:class|def|import|from)$/.test(node.kind) && isEmpty(node))) return [];
    return statements.flatMap((def) =>
      def.kind === "class" && def.body.every(isEmpty) && !standIn(def.name.text, "python") ? { def, snippet } : [],
    );
  });
}

function membersOf({ body }: syntax.ClassDef): { name: syntax.Word; node: syntax.Assignment | syntax.FunctionDef }[] {
  return body.flatMap((node) => {
    const [target] = node.kind === "assign" ? node.targets : [];
    if (node.kind === "assign" && target?.kind === "name") return { name: { ...target, text: target.id }, node };
    return node.kind === "def" ? { name: node.name, node } : ([] as never[]);
  });
}

const lookUp = (cls: PyClass, name: string) => attributeOf({ kind: "instance", cls, args: [], exact: true }, name);

/** It has the real class's bases and enough of its members, and it is not shown as another file. */
function isRestatedBy({ page, repo }: Context, { def, snippet }: Restated, cls: PyClass): boolean {
  const file = fileShownBy(snippet.block);
  const bases = cls.lineage.flatMap((ancestor) => ancestor.def.bases.map(lastName));
  const members = membersOf(def).filter(({ name }) => !ANY_CLASS_HAS.test(name.text));
  const answers = members.map(({ name }) => lookUp(cls, name.text).kind === "found");
  const [home] = projectsAround(repo, folderOf(cls.place.path));
  // Examples often share a name and a field, so being in another subproject counts as one more missing member.
  if (home?.folder && !page.path.startsWith(`${home.folder}/`)) answers.push(false);
  // A class beside the page counts as one more that is there, so that one with a single field is still recognised.
  if (folderOf(cls.place.path) === page.folder && def.bases.length > 0) answers.push(true);
  return (
    (!file || `/${cls.place.path}`.endsWith(`/${file.split("/").slice(-2).join("/")}`.replace("/./", "/"))) &&
    def.bases.every((base) => bases.includes(lastName(base))) &&
    enoughResolve(answers)
  );
}

function memberClaims(context: Context, { def, snippet }: Restated, owner: Owner, cls: PyClass): Claim[] {
  const stated = ({ start, end }: syntax.Extent) => statedIn(snippet.content, start, end, true);
  return membersOf(def).flatMap(({ name, node }) => {
    const member = lookUp(cls, name.text);
    // An outline shows the public members, so a private method in one only illustrates.
    if (node.kind === "def" && /^_[^_]/.test(name.text)) return [];
    if (member.kind === "absent" && !ANY_CLASS_HAS.test(name.text)) {
      const describe = () => ({
        message: `the real ${code(cls.name)} has no ${code(name.text)}`,
        hint: didYouMean(name.text, member.among),
        fault: `no member of ${cls.name}`,
      });
      return claim({ ...RESTATED, at: stated(name).at, answer: absent({ place: cls.place }), describe });
    }
    if (node.kind === "def") return [];
    const initial =
      node.value?.kind === "call" && /^field$/i.test(lastName(node.value) ?? "")
        ? argumentOf(node.value, "default", 0)
        : node.value;
    return initial ? initialClaim(context, RESTATED, stated(initial), initial, name.text, owner) : [];
  });
}
