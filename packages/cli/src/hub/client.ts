import { setTimeout as sleep } from "node:timers/promises";
import { absent, found, type HubAnswer, type HubName, isHubName, unknown } from "@internal/rule-kit";
import { Refusal } from "../refusal.ts";

/** Without `expand`, the Hub lists every file of the repo. Gradio's client finds a Space by its subdomain this way. */
const ROUTES = {
  model: "models/ID?expand[]=disabled",
  dataset: "datasets/ID?expand[]=disabled",
  space: "spaces/ID?expand[]=disabled&expand[]=runtime",
  subdomain: "spaces/by-subdomain/ID",
};

const LIMITS = { requestMs: 10_000, runMs: 120_000, requestsAnId: 5, failuresInARow: 8 };
const RATE_LIMITED = "the Hub's rate limit is reached";

interface Body {
  readonly id?: unknown;
  readonly error?: unknown;
  readonly private?: unknown;
  readonly disabled?: unknown;
  readonly runtime?: { readonly stage?: unknown } | null;
}

/** Asks the Hub's API, with no token. This is the only code that uses the network. */
export class HubClient {
  readonly #api: string;
  readonly #limits: typeof LIMITS;
  #deadline: number | undefined;
  /** After a 429, no request starts before this time. */
  #resumeAt = 0;
  #failures = 0;

  constructor(endpoint = process.env.HF_ENDPOINT ?? "https://huggingface.co", limits: Partial<typeof LIMITS> = {}) {
    const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
      throw new Refusal("`HF_ENDPOINT` must be an http or https URL, with no user, password or query.");
    this.#api = `${url.href.replace(/\/+$/, "")}/api/`;
    this.#limits = { ...LIMITS, ...limits };
  }

  async ask(name: HubName): Promise<HubAnswer> {
    if (!isHubName(name)) return unknown("it is not a valid id");
    this.#deadline ??= Date.now() + this.#limits.runMs;
    let url = this.#api + ROUTES[name.kind].replace("ID", name.id);
    let why = "";
    for (let sent = 0; sent < this.#limits.requestsAnId; sent++) {
      while (Date.now() < this.#resumeAt && this.#resumeAt < this.#deadline) await sleep(this.#resumeAt - Date.now());
      if (this.#resumeAt >= this.#deadline) return unknown(RATE_LIMITED);
      if (Date.now() >= this.#deadline) return unknown("the time for asking the Hub ran out");
      const reply = this.#failures < this.#limits.failuresInARow ? await this.#get(url) : undefined;
      if (!reply) return unknown("the Hub did not answer");
      const { status, headers } = reply.response;
      const location = status >= 300 && status < 400 ? headers.get("location") : null;
      if (status === 429) {
        this.#resumeAt = Math.max(this.#resumeAt, Date.now() + 1000 * secondsToWait(headers, 2 ** sent));
        why = RATE_LIMITED;
      } else if (location !== null) {
        url = URL.canParse(location, url) ? new URL(location, url).href : "";
        if (!url.startsWith(this.#api)) return unknown("the Hub redirected away from its API");
        why = "the Hub redirected too often";
      } else return answerIn(reply.response, reply.body, name.id);
    }
    return unknown(why);
  }

  async #get(url: string): Promise<{ response: Response; body: Body } | undefined> {
    try {
      const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(this.#limits.requestMs) });
      const body = parsed(await response.text());
      this.#failures = 0;
      return { response, body };
    } catch {
      this.#failures++;
      return undefined;
    }
  }
}

function parsed(text: string): Body {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** `RateLimit: "api";r=0;t=55` is on every response, so it explains a 429 only where no request remains. */
function secondsToWait(headers: Headers, otherwise: number): number {
  const reset = /;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1];
  return Number(reset ?? /^\d+$/.exec(headers.get("retry-after") ?? "")?.[0] ?? otherwise);
}

/** The Hub answers 401 for a repo that is missing, and for one that is private. A gated repo is public. */
function answerIn({ status, headers }: Response, body: Body, asked: string): HubAnswer {
  const fault = headers.get("x-error-code");
  if (fault === "GatedRepo") return found({ id: asked });
  // Any web server answers 404, and a proxy that wants a password 401, so the status alone proves nothing.
  const isMissing = fault === "RepoNotFound" || ([401, 404].includes(status) && typeof body.error === "string");
  if (isMissing || body.private === true || body.disabled === true) return absent({});
  const { id, runtime } = body;
  if (status !== 200) return unknown(`the Hub answered ${status}`);
  // The id goes into messages and fixes.
  if (typeof id !== "string" || !isHubName({ kind: "model", id })) return unknown("the Hub's answer names no repo");
  return found({ id, stage: typeof runtime?.stage === "string" ? runtime.stage : undefined });
}
