import { argumentOf, dottedName, nodesIn, stringOf, UNREAD } from "@internal/python-model";
import type { Page, Repo, Span } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { isSkipped } from "../../languages/markers.ts";
import { snippetsOf } from "../../languages/python/snippet.ts";
import { hasFlag, names, programOf, readArguments, valuesOf, type Word } from "../../languages/shell/index.ts";

/** A request to a port of this machine. */
export interface Request {
  /** In capitals. Undefined where the command does not show it. */
  readonly method: string | undefined;
  readonly port: number;
  /** The path as the page has it, without the query. */
  readonly written: string;
  /** The same, with `UNREAD` for each placeholder. */
  readonly path: string;
  readonly at: Span;
}

const LOCAL_HOST = /(?:localhost|127\.0\.0\.1|0\.0\.0\.0):(\d{2,5})/;
const LOCAL_URL = new RegExp(`^(?:https?://)?${LOCAL_HOST.source}(/[^?#]{0,500})(?:[?#]|$)`);
const PLACEHOLDER = /\$\w+|\$?\{+[^{}]*\}+|<[^<>]*>|(?<=\/):\w+|\[[^[\]]*\]|(?<=\/)[A-Z][A-Z_]+(?=\/|$)/g;

/** The requests that a page sends with curl, requests or httpx. */
export const requestsOn = (page: Page, repo: Repo): Request[] =>
  page.lines.some((line) => LOCAL_HOST.test(line)) ? [...curlRequests(page, repo), ...pythonRequests(page)] : [];

/** `text` is what stands at `span`. A path that stands for many, as `/v1/*` and `/users/...` do, is no request. */
function requestTo(url: string, method: string | undefined, text: string, span: Span): Request[] {
  const [, port, written = ""] = LOCAL_URL.exec(url) ?? [];
  const path = written.replace(PLACEHOLDER, UNREAD);
  if (!port || /\.\.|\/\/|[^\w/.~@:+=,\0-]/.test(path)) return [];
  const offset = text.replace(/[?#].*/s, "").lastIndexOf(written);
  const isInside = offset >= 0 && offset + written.length <= span.length;
  const at = isInside ? { ...span, column: span.column + offset, length: written.length } : span;
  return [{ method, port: Number(port), written, path, at }];
}

const CURL_BODY = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json -F --form --form-string";
const CURL_VALUED = names(`${CURL_BODY} -X --request -H --header -u --user -o --output -T --upload-file -A --user-agent
  -b --cookie -c --cookie-jar -e --referer -m --max-time --connect-timeout -w --write-out -x --proxy --retry`);

/** A variable has the value that the page last gave it. */
function curlRequests(page: Page, repo: Repo): Request[] {
  const variables = new Map<string, string>();
  return commandsOf(page, repo).flatMap(({ words, assignments }) => {
    for (const { name, value } of assignments) variables.set(name.value, value.value);
    if (programOf(words) !== "curl") return [];
    const { flags, operands } = readArguments(words.slice(1), CURL_VALUED);
    if (hasFlag(flags, "-x", "--proxy", "--unix-socket", "-K", "--config", "--next")) return [];
    const method = curlMethod(words.slice(1));
    return operands.flatMap(({ value, raw, span }) => {
      const url = value.replace(/^\$\{?(\w+)\}?/, (whole, name) => variables.get(name) ?? whole);
      return requestTo(url, method, raw, span);
    });
  });
}

function curlMethod(words: readonly Word[]): string | undefined {
  const { flags, operands } = readArguments(words, CURL_VALUED);
  // `-sXPOST` joins a switch, the option and its value.
  const joined = words.map(({ value }) => /^-[a-zA-Z]{1,5}X([A-Z]{3,7})$/.exec(value)?.[1]).find(Boolean);
  const stated = valuesOf(flags, "-X", "--request").at(-1)?.value.toUpperCase() ?? joined;
  if (stated) return /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/.test(stated) ? stated : undefined;
  const hasSwitch = (letter: string) => words.some(({ value }) => /^-[a-zA-Z]+$/.test(value) && value.includes(letter));
  if (hasSwitch("I") || hasFlag(flags, "--head")) return "HEAD";
  if (hasSwitch("G") || hasFlag(flags, "--get")) return "GET";
  if (hasFlag(flags, "-T", "--upload-file")) return "PUT";
  if (hasFlag(flags, ...names(CURL_BODY))) return "POST";
  // With `...` in it, the line may leave out its body.
  return operands.length > 1 ? undefined : "GET";
}

const CLIENT_CALL = /\b(?:requests|httpx)\.(get|post|put|patch|delete)\b/;

/** Only an address that is written out in the call. */
function pythonRequests({ blocks }: Page): Request[] {
  const snippets = blocks.filter((at) => CLIENT_CALL.test(at.content.text) && !isSkipped(at)).flatMap(snippetsOf);
  return snippets.flatMap(({ body, content }) =>
    nodesIn(body, "call").flatMap((call) => {
      const verb = CLIENT_CALL.exec(dottedName(call.callee) ?? "")?.[1];
      const url = verb && argumentOf(call, "url", 0);
      if (!url) return [];
      const [text, span] = [content.text.slice(url.start, url.end), content.span(url.start, url.end)];
      return requestTo(stringOf(url) ?? "", verb.toUpperCase(), text, span);
    }),
  );
}
