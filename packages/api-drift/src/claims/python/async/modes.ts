import { ownNodes, type syntax, type Value } from "@internal/python-model";
import { absent, code } from "@internal/rule-kit";
import type { Reading } from "../reading.ts";
import { isInSession } from "../sessions.ts";
import { frameOf, nodesAround } from "../sites.ts";

interface Use {
  readonly isAsync: boolean;
  readonly reading: Reading;
  readonly node: syntax.Node;
}

const CLOSES = /^a?(?:close|disconnect|shutdown|stop)$/;

/**
 * Follows whether each client is in use as an async one or through its sync wrapper. A wrapper runs the client on an
 * event loop of its own, so it cannot share an open connection with the snippet's loop.
 */
export class Modes {
  readonly #open = new Map<Value, Use>();
  readonly #wrapped = new Map<Value, { client: Value; wrapper: string }>();

  /** A call of any function, with what it gave. */
  called(call: syntax.Call, callee: Value, result: Value, reading: Reading): void {
    if (callee.kind !== "function" || callee.receiver?.kind !== "instance") return;
    const { fn, receiver } = callee;
    if (
      !receiver.wrapper &&
      result.kind === "instance" &&
      result.wrapper &&
      reading.whole.syncWrappers.includes(fn.name)
    )
      this.#wrapped.set(result, { client: receiver, wrapper: fn.name });
    if (receiver.wrapper && fn.isAsync) this.#use(receiver, fn.name, { isAsync: false, reading, node: call });
  }

  /** A call that is awaited, or run by `asyncio.run`. */
  awaited(call: syntax.Expression, callee: Value | undefined, value: Value, reading: Reading): void {
    if (callee?.kind !== "function" || value.kind !== "coroutine") return;
    const use = { isAsync: true, reading, node: call };
    if (callee.receiver?.kind === "instance") this.#use(callee.receiver, callee.fn.name, use);
    // A factory that awaits something has connected the client that it gives.
    else if (ownNodes(callee.fn.def.body, "await").length > 0) this.#open.set(value.inner, use);
  }

  /** The body of a `with`, during which its clients are open. */
  within(statement: syntax.With, values: readonly Value[], reading: Reading, readBody: () => void): void {
    const clients = values.filter((value) => value.kind === "instance" && !value.wrapper === statement.isAsync);
    for (const client of clients) this.#use(client, "", { isAsync: statement.isAsync, reading, node: statement });
    readBody();
    for (const client of clients) this.#open.delete(this.#wrapped.get(client)?.client ?? client);
  }

  #use(value: Value, method: string, use: Use): void {
    const client = this.#wrapped.get(value)?.client ?? value;
    const first = this.#open.get(client);
    const { reading, node } = use;
    if (first && first.isAsync !== use.isAsync && client.kind === "instance" && runsAfter(use, first)) {
      const wrapper = [...this.#wrapped.values()].find((at) => at.client === client)?.wrapper;
      const ways = ["as an async client", `through ${code(`.${wrapper}()`)}`];
      const [was, now] = first.isAsync ? ways : ways.toReversed();
      const at = node.kind === "with" ? (node.items[0]?.context ?? node) : node;
      const { name, place } = client.cls;
      reading.claim("python-async", at.kind === "call" && at.callee.kind === "attribute" ? at.callee.name : at, {
        kind: "client used both ways",
        isLocal: true,
        answer: absent({ place }),
        describe: () => ({
          message: `This ${code(name)} is in use ${was}, and here ${now}, which runs on another event loop`,
          hint: "; keep to one way",
          fault: `${name} is used both async and sync`,
        }),
      });
      this.#open.delete(client);
    } else if (CLOSES.test(method)) this.#open.delete(client);
    else this.#open.set(client, use);
  }
}

/** Whether both surely run. Two blocks, two functions or the two sides of an `if` may be alternatives. */
function runsAfter(use: Use, first: Use): boolean {
  const [snippet, earlier] = [use.reading.snippet, first.reading.snippet];
  if (snippet !== earlier && !isInSession(snippet)) return false;
  const isBranched = nodesAround(first.node, earlier).some(({ kind }) => kind === "if" || kind === "match");
  return !isBranched && frameOf(use.node, snippet) === frameOf(first.node, earlier);
}
