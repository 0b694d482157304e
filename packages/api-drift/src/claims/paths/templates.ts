import { asideAt, code, joinPath, NOT_TODAY, nameOf, replace, unsafe, type Verdict, verdict } from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { lookUp, placeName, withoutTemplateMark } from "../../evidence/paths.ts";
import { isVerbatim } from "../../languages/shell/index.ts";
import { basesOf, isStated, type PathClaim, type PathContext } from "./claim.ts";
import { notChecked } from "./judge.ts";

/** `.env.example`, `config.sample.yaml`, `sample.env`; but not `example.py` or `prompt_template.txt`. */
const TEMPLATE =
  /^(?!com\.|org\.)[\w.-]+\.(?:example|sample|template|tmpl|dist)(?:\.(?:ya?ml|toml|json|ini|cfg|env))?$|^\.?env[-_](?:example|sample|template)$|^(?:example|sample)\.env$/;
const COPIES = /\b(?:cop(?:y|ying)|renam(?:e|ing)|duplicate|see|based on|from|provided|template)\b/i;

const modelled = (name: string) => withoutTemplateMark(name).replace(/^\./, "");

/** A template is committed so that readers can copy it. So unlike the file that is made from it, it must be there. */
export function judgeTemplate(claim: PathClaim, context: PathContext): Verdict | undefined {
  const { word, role, directory, source } = claim;
  const { page, repo, made, inRepo } = context;
  const name = nameOf(word.value);
  if (role === "made" || directory.kind !== "repo" || !TEMPLATE.test(name)) return undefined;
  // Without a file's ending, `random.sample` and `chat.template` are names in code.
  if (!/^\.?env\b|\.(?:ya?ml|toml|json|ini|cfg|conf|env|py)\b/.test(name) && source.kind !== "block") return undefined;
  const path = joinPath(word.value);
  const gap = lookUp(repo, basesOf(claim, page), path);
  if (gap.kind === "unknown") return notChecked(word, gap.why);
  if (gap.kind === "found") return verdict.checked(word.span, `${code(word.value)} is ${code(gap.value)}`);
  if (gap.missing.length > 1 || isStandIn(modelled(name)) || made.covers(path, 1)) return undefined;
  const aside = asideAt(
    context,
    word.span,
    source.kind === "block" ? [...NOT_TODAY, "elsewhere"] : [...NOT_TODAY, "made", "elsewhere", "example"],
  );
  // "Rename `.env.example` to `.env`" is a step for the reader, and tells of no old name.
  const isStep =
    aside?.kind === "past" &&
    /\brename\b/i.test(source.content.text) &&
    source.content.text.includes(` to ${withoutTemplateMark(word.value)}`);
  if (aside && !isStep) return notChecked(word, aside.why);
  // It may lie in a folder that only the prose names, or come with a scaffolded project.
  const [elsewhere] = isStated(claim) ? [] : repo.named(name);
  if (elsewhere) return notChecked(word, `it may mean ${code(elsewhere)}`);
  const [twin, another] = [...repo.list(gap.parent).keys()].filter(
    (sibling) => TEMPLATE.test(sibling) && modelled(sibling) === modelled(name),
  );
  const isUsed = source.kind === "block" || COPIES.test(source.content.text);
  if (!twin && !(isUsed && (inRepo || isStated(claim)))) return notChecked(word, "it may be the reader's own");
  const meant = twin && !another ? word.value.slice(0, -name.length) + twin : undefined;
  const proof = meant ? `the template is ${code(meant)}` : `${placeName(gap.parent)} has no such template`;
  return verdict.wrong(word.span, `${code(word.value)} does not exist: ${proof}`, {
    fault: `no path in ${gap.base || "."}/`,
    fix: meant && isVerbatim(word) ? unsafe(replace(word.span, meant)) : undefined,
  });
}
