import { FileScope } from "../../exports/file-scope.ts";
import type { PyModule } from "../../types/module.ts";
import { Frame } from "./frame.ts";
import { run } from "./statements.ts";
import type { Trace } from "./trace.ts";
import { constant, force, type Lazy, UNKNOWN } from "./values.ts";

/** An imported `__main__.py` has its package's name in front, so its main guard does not run. */
const importedName = ({ name }: PyModule) => (name === "__main__" ? `package.${name}` : name);

/** Runs a module's top level, once. */
export function loadModule(trace: Trace, module: PyModule, name = importedName(module)): Frame | undefined {
  if (trace.modules.has(module)) return trace.modules.get(module);
  const file = module.implementation;
  const frame = file instanceof FileScope ? new Frame(trace, file, file.body) : undefined;
  trace.modules.set(module, frame);
  frame?.bind("__name__", constant(name));
  if (frame) run(frame.body, frame);
  return frame;
}

/** What `from module import name` gives. */
export function moduleMember(trace: Trace, module: PyModule, name: string): Lazy {
  const frame = loadModule(trace, module);
  const own = frame?.names.get(name);
  if (own && force(own).kind !== "unknown") return own;
  const submodule = module.submodule(name);
  if (submodule.kind === "found") return { kind: "module", module: submodule.value };
  return (!own && frame && starImported(frame, name)) || UNKNOWN;
}

/** What a module's `from … import *` lines bind to the name. */
export function starImported({ stars, trace }: Frame, name: string): Lazy | undefined {
  const exportedBy = (module: PyModule) => {
    const frame = loadModule(trace, module);
    return frame && (frame.names.get(name) ?? starImported(frame, name));
  };
  return stars
    .map(force)
    .map((star) => (star.kind === "module" ? trace.step(() => exportedBy(star.module)) : undefined))
    .findLast(Boolean);
}
