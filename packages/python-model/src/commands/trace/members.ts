import type { Place } from "../../answer.ts";
import { lastName } from "../../syntax/walk.ts";
import { dataMethod } from "./builtins.ts";
import { ancestorsOf, enumMember } from "./classes.ts";
import { moduleMember } from "./modules.ts";
import type { Trace } from "./trace.ts";
import { constant, force, type Lazy, type Traced, type TracedClass, UNKNOWN } from "./values.ts";

const ARGV: Traced = { kind: "argv", least: 2 };

/** Libraries that stand in for click are read as click. */
export function externalName(dotted: string): Traced {
  if (dotted === "sys.argv") return ARGV;
  const name = dotted
    .replace(/^(?:rich_click|asyncclick)\b/, "click")
    .replace(/^(click|typer)\.(?:core|decorators|types|main|params|models)\./, "$1.");
  return { kind: "external", name };
}

function inherited(cls: TracedClass, name: string, self: Traced, skipped = 0): Lazy | undefined {
  for (const ancestor of ancestorsOf(cls).slice(skipped)) {
    const member = ancestor.kind === "class" ? ancestor.frame.names.get(name) : undefined;
    if (!member) continue;
    const value = force(member);
    if (value.kind !== "function") return value;
    const decorators = value.def.decorators.map(lastName);
    if (decorators.some((at) => at?.endsWith("property"))) return UNKNOWN;
    if (decorators.includes("classmethod")) return { ...value, self: cls };
    return decorators.includes("staticmethod") || self.kind === "class" ? value : { ...value, self };
  }
  return undefined;
}

export function memberOf(owner: Traced, name: string, trace: Trace, place: Place): Lazy {
  switch (owner.kind) {
    case "module":
      return moduleMember(trace, owner.module, name);
    case "external":
      return externalName(`${owner.name}.${name}`);
    case "class":
      return enumMember(owner, name) ?? inherited(owner, name, owner) ?? UNKNOWN;
    case "instance":
      return owner.fields.get(name) ?? inherited(owner.cls, name, owner) ?? UNKNOWN;
    case "super":
      return (
        inherited(owner.after, name, owner.self, 1) ??
        (owner.self.kind === "command" ? trace.libraries.member(owner.self, name, trace, place) : UNKNOWN)
      );
    case "command":
    case "subparsers": {
      const { cls } = owner.draft;
      const own =
        cls?.kind === "class" && !trace.libraries.ignoresOverride(owner.draft, name) && inherited(cls, name, owner);
      return own || trace.libraries.member(owner, name, trace, place);
    }
    case "function":
      return name === "__name__" ? constant((owner.wrapped ?? owner).def.name.text) : UNKNOWN;
    default:
      return dataMethod(owner, name, trace) ?? UNKNOWN;
  }
}
