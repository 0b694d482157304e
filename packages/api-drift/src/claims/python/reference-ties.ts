import {
  asideAt,
  code,
  doubtAt,
  NO_TIE,
  NOT_TODAY,
  namingAt,
  nearest,
  type PageInRepo,
  type Repo,
  type Resolves,
  type Span,
  type Tie,
  tie,
  tieAt,
} from "@internal/rule-kit";
import { rivalReading } from "../../evidence/rival-readings.ts";
import { isOfJavaScript } from "../javascript.ts";

/** A dotted name in prose, of which the repo has the first steps and lacks the next. */
export interface Lack {
  readonly names: readonly string[];
  /** The index of the step that is missing. */
  readonly missing: number;
  readonly at: Span;
  readonly isCalled: boolean;
  readonly isOfClass: boolean;
  /** What the last step that exists does have. */
  readonly among: readonly string[];
}

const CLASS_NAME = /^[A-Z]\w*[a-z]/;
const FILE_EXTENSION = /^(?:py|pyi|md|json|jsonl|ya?ml|toml|txt|cfg|ini|log|db|sh|js|ts)$/;
const PYTHON_NOUN =
  /\b(?:function|method|class|(?:sub)?module|(?:sub)?package|decorator|exception|helper|constant|context manager)(?:e?s)?\b/;
/** What else has dotted names. */
const OTHER_NOUN =
  /\b(?:entry[ _-]?point|group|key|setting|option|override|config|configuration|span|resource|logger|metric|event|topic|label|tag|column|header|scope|table|host|domain|channel|queue)s?\b/;

/** Whether the page means the name as this repo's Python: the tie, or why there is none. */
export function weighReference(
  context: PageInRepo & { repo: Repo },
  lack: Lack,
  resolves: Resolves,
): Tie & { isTied: boolean } {
  const untied = (why: string) => ({ isTied: false, why });
  const aside = asideAt(context, lack.at, NOT_TODAY);
  const doubt = aside?.why ?? doubtAt(context, lack.at, resolves);
  if (doubt) return untied(doubt);
  if (isOfJavaScript(context.page, lack.names[lack.missing] ?? "", lack.among))
    return untied("it is spelled like JavaScript, which the page also shows");
  const byForm = tieOfForm(lack);
  if (byForm) return { isTied: true, ...byForm };
  const naming = namingAt(context, lack.at);
  const [pythonNoun, otherNoun] = [PYTHON_NOUN, OTHER_NOUN].map((nouns) => nouns.exec(naming)?.[0]);
  if (otherNoun && !pythonNoun && !lack.isOfClass) return untied(`the page calls it "${otherNoun}"`);
  const found =
    mayBePython(lack, pythonNoun) &&
    (tieOfName(lack, pythonNoun) ?? tieAt(context, lack.at, resolves) ?? tieOfUse(context, lack));
  if (!found) return untied(NO_TIE);
  const rival = lack.isOfClass ? undefined : rivalOf(context.repo, lack);
  return rival ? untied(rival) : { isTied: true, ...found };
}

/** No key or label is written like this, so no rival reading can outweigh it. */
function tieOfForm({ names, isCalled }: Lack): Tie | undefined {
  if (isCalled) return tie("it is written as a call");
  return CLASS_NAME.test(names.at(-1) ?? "") ? tie("it ends in the name of a class") : undefined;
}

/** `pkg.yaml`, `pkg.example.org` and `pkg.request` may as well be a file, a host or a logger's name. */
function mayBePython({ names, missing, isOfClass }: Lack, pythonNoun: string | undefined): boolean {
  const last = names.at(-1) ?? "";
  if (FILE_EXTENSION.test(last)) return false;
  return isOfClass || pythonNoun !== undefined || last.includes("_") || (missing > 1 && missing < names.length - 1);
}

function tieOfName({ names, missing, isOfClass, among }: Lack, pythonNoun: string | undefined): Tie | undefined {
  const prefix = code(names.slice(0, missing).join("."));
  if (isOfClass) return tie(`${prefix} is a class of this repo`);
  if (pythonNoun) return tie(`the page calls it "${pythonNoun}"`);
  if (missing > 1) return tie(`${prefix} is a module of this repo`);
  const near = nearest(names[missing] ?? "", among);
  return near === undefined ? undefined : tie(`it is nearly ${code(near)}`);
}

function tieOfUse({ page }: PageInRepo, { names }: Lack): Tie | undefined {
  const call = `${names.join(".")}(`;
  return page.blocks.some(({ content }) => content.text.includes(call)) ? tie("the page's code calls it") : undefined;
}

/** A key that is missing from a section of the configuration is no Python either, so each start that holds the missing step counts. */
function rivalOf(repo: Repo, { names, missing }: Lack): string | undefined {
  for (let count = names.length; count > missing; count--) {
    const rival = rivalReading(repo, names.slice(0, count).join("."));
    if (rival) return rival.why;
  }
  return undefined;
}
