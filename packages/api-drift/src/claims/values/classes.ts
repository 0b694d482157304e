import {
  argumentOf,
  attributeOf,
  effectiveBody,
  fieldsOf,
  lastName,
  type PyClass,
  projectsAround,
  type syntax,
} from "@internal/python-model";
import {
  asideOfBlock,
  type CodeBlock,
  cite,
  code,
  didYouMean,
  fileShownBy,
  folderOf,
  foundValue,
  limits,
  NOT_HERE,
  nameOf,
  standIn,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { type Owner, ownerOf } from "../../evidence/defaults/parameters.ts";
import { memberOf } from "../../evidence/defaults/search.ts";
import { isSkipped } from "../../languages/markers.ts";
import { type Snippet, snippetsOf } from "../../languages/python/snippet.ts";
import type { PageAndRepo } from "./judge.ts";
import type { NamedOwners } from "./named-owners.ts";
import { judgeInitial, judgePrinted } from "./signatures.ts";
import { statedIn } from "./stated.ts";

const ANY_CLASS_HAS = /^(?:model_config|__(?!init__)\w+__)$/;
const SIMPLE_TYPE = /^(?:int|str|bool|list|dict)$/;
/** The lead-in asks the reader to write the class. */
const HAS_READER_WRITE = /\b(?:create|define|write|implement|add|subclass|extend|suppose|say|imagine|your|let['’]s)\b/i;

interface Restated {
  readonly def: syntax.ClassDef;
  readonly snippet: Snippet;
}

/** Judges the classes of the repo that a page restates: their fields, defaults and methods. */
export function judgeClasses(context: PageAndRepo, named: NamedOwners): Verdict[] {
  const blocks = context.page.blocks.filter(
    ({ content: { text } }) => text.length <= limits.blockCharacters && /^ *class \w/m.test(text),
  );
  return blocks.flatMap((block) =>
    outlinesIn(block).flatMap((restated) => {
      const owners = named.named(restated.def.name.text).filter((owner) => isRestatedBy(context, restated, owner));
      if (
        owners.length === 0 ||
        HAS_READER_WRITE.test(block.lead?.content.text ?? "") ||
        asideOfBlock(context, block, NOT_HERE)
      )
        return [];
      const readings = owners.map((owner) => judgeClass(context, restated, owner));
      return readings.find((verdicts) => verdicts.every(({ kind }) => kind !== "wrong")) ?? readings[0] ?? [];
    }),
  );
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

const classOf = ({ value }: Owner): PyClass | undefined => (value.kind === "class" ? value.cls : undefined);

const lookUp = (cls: PyClass, name: string) => attributeOf({ kind: "instance", cls, args: [], exact: true }, name);

/**
 * It has the real class's bases and at least half of its own members are real, and it is not shown as another file.
 * A class of a subproject that the page is not in needs more than half, since examples often share a name and a field.
 */
function isRestatedBy({ page, repo }: PageAndRepo, { def, snippet }: Restated, owner: Owner): boolean {
  const cls = classOf(owner);
  if (!cls) return false;
  const file = fileShownBy(snippet.block);
  const bases = cls.lineage.flatMap((ancestor) => ancestor.def.bases.map(lastName));
  const members = membersOf(def).filter(({ name }) => !ANY_CLASS_HAS.test(name.text));
  const known = members.filter(({ name }) => lookUp(cls, name.text).kind === "found").length;
  const home = repo && projectsAround(repo, folderOf(cls.place.path))[0];
  const isFar = home !== undefined && home.folder !== "" && !page.path.startsWith(`${home.folder}/`);
  return (
    (!file || nameOf(file) === nameOf(cls.place.path)) &&
    def.bases.every((base) => bases.includes(lastName(base))) &&
    known > 0 &&
    known * 2 >= members.length + (isFar ? 1 : 0)
  );
}

function judgeClass(context: PageAndRepo, { def, snippet }: Restated, owner: Owner): Verdict[] {
  const cls = classOf(owner);
  if (!cls) return [];
  const stated = ({ start, end }: syntax.Extent) => statedIn(snippet.content, start, end, true);
  return membersOf(def).flatMap(({ name, node }) => {
    const member = lookUp(cls, name.text);
    if (member.kind === "absent" && !ANY_CLASS_HAS.test(name.text)) {
      const message = `the real ${code(cls.name)} has no ${code(name.text)}${didYouMean(name.text, member.among)} ${cite(cls.place)}`;
      return verdict.wrong(stated(name).at, message, { fault: `no member of ${cls.name}` });
    }
    if (node.kind === "def") {
      const value = memberOf(owner.value, name.text);
      const method = name.text === "__init__" ? owner : value?.kind === "function" && ownerOf(value);
      return method ? judgePrinted(context, { parameters: node.parameters, stated, isDeclaration: true }, method) : [];
    }
    const field = fieldsOf(cls).find((each) => each.name === name.text);
    const [shown, real] = [simpleType(node.annotation), simpleType(field?.annotation)];
    if (node.annotation && shown && real && shown !== real) {
      const place = foundValue(member)?.place ?? cls.place;
      const message = `${code(name.text)} of ${code(cls.name)} is of type ${code(real)}, not ${code(shown)} ${cite(place)}`;
      return verdict.wrong(stated(node.annotation).at, message, { fault: `other type of ${cls.name}.${name.text}` });
    }
    const initial =
      node.value?.kind === "call" && /^field$/i.test(lastName(node.value) ?? "")
        ? argumentOf(node.value, "default", 0)
        : node.value;
    return initial ? judgeInitial(context, stated(initial), initial, name.text, owner) : [];
  });
}

/** `list` for `List[int]`. Any other type may be an alias, or a looser way to say the same. */
function simpleType(annotation: syntax.Expression | undefined): string | undefined {
  const name = lastName(annotation)?.replace(/^(?:List|Dict)$/, (word) => word.toLowerCase());
  return SIMPLE_TYPE.test(name ?? "") ? name : undefined;
}
