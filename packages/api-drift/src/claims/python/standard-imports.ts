import { standardHomesOf, standardModule, type syntax, type Value } from "@internal/python-model";
import { absent, code, didYouMean, listOf, standIn } from "@internal/rule-kit";
import type { SnippetScope } from "./names.ts";
import type { Reading } from "./reading.ts";

/** Standard modules so well known that no reader's module, and no variable, goes by their names. */
export const WELL_KNOWN_MODULE =
  /^(?:argparse|asyncio|base64|collections|concurrent|contextlib|csv|dataclasses|datetime|functools|hashlib|importlib|inspect|io|itertools|json|logging|math|multiprocessing|os|pathlib|pickle|random|re|shutil|sqlite3|subprocess|sys|tempfile|textwrap|threading|time|traceback|typing|unittest|urllib|uuid|warnings)(?:\.|$)/;

/** Reports a name that a module of the standard library lacks. Returns whether it does lack it. */
export function checkStandardName(dotted: string, name: syntax.Word, scope: SnippetScope, reading: Reading): boolean {
  const module = WELL_KNOWN_MODULE.test(dotted) ? standardModule(dotted) : undefined;
  if (!module || module.mayHave(name.text) || standIn(name.text, "python")) return false;
  // A file of the page's, or of the repo's, may stand in for the standard module.
  const [top = ""] = dotted.split(".");
  const isOwn = scope.model.definitions.named(name.text).some(({ path }) => path.split(/[/.]/).includes(top));
  if (isOwn || reading.whole.shown.has(top) || reading.added.has(name.text)) return false;
  reading.claim("python-imports", name, {
    kind: "name in the standard library",
    answer: absent(reading.page),
    describe() {
      const homes = /[A-Z_]/.test(name.text) ? standardHomesOf(name.text) : [];
      return {
        message: `${code(dotted)} of the standard library has no ${code(name.text)}`,
        hint: didYouMean(name.text, module.offered) || (homes[0] && `; it is in ${listOf(homes.map(code), 3)}`),
        fault: `no name in ${dotted}`,
      };
    },
  });
  return true;
}

/** `datetime.now()` after `import datetime`. Only calls are judged, since programs set attributes such as `sys.frozen`. */
export function checkStandardCall({ callee }: syntax.Call, value: Value, scope: SnippetScope, reading: Reading): void {
  if (callee.kind !== "attribute" || value.kind !== "external" || callee.value.kind !== "name") return;
  // In another block the name may be meant as a variable, or as the class that is named like the module.
  if (scope.importsHere(callee.value.id))
    checkStandardName(value.name.slice(0, value.name.lastIndexOf(".")), callee.name, scope, reading);
}
