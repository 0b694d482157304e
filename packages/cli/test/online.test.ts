import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { baseline } from "../src/baseline.ts";
import { HubClient } from "../src/hub/client.ts";
import { config, repoWith } from "./command.ts";

const online = { online: true };
const page = (...ids) => ids.map((id) => `<https://huggingface.co/${id}>\n`).join("");
const model = (id) => ({ kind: "model", id }) as const;

/** A Hub on loopback. Each reply is `[status, body, headers]`, or a function that gives one. Other ids get 401. */
async function hubWith(replies = {}) {
  const requests = [];
  const server = createServer(async ({ url, headers }, response) => {
    const path = url.replace(/^\/api\/|\?.*/g, "");
    requests.push({ path, headers });
    const reply = replies[path] ?? [401, { error: "Invalid username or password." }];
    const [status, body, more] = typeof reply === "function" ? await reply() : reply;
    response.writeHead(status, more).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  vi.stubEnv("HF_ENDPOINT", endpoint);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.closeAllConnections();
    server.close();
  });
  return { endpoint, replies, requests, paths: () => requests.map(({ path }) => path).sort() };
}

const messages = async (repo, flags = {}) =>
  (await repo.findings([""], { ...online, ...flags })).map((it) => it.message);

test("each id is asked once, with no token, and the findings are warnings", async () => {
  const hub = await hubWith({
    "models/acme/old": [307, {}, { location: "/api/models/acme/new" }],
    "models/acme/new": [200, { id: "acme/new" }],
    "models/acme/gated": [401, {}, { "x-error-code": "GatedRepo" }],
    "spaces/by-subdomain/acme-maze": [200, { id: "acme/maze", runtime: { stage: "RUNTIME_ERROR" } }],
  });
  vi.stubEnv("HF_TOKEN", "hf_secret");
  const repo = repoWith({
    "a.md": `${page("acme/old", "acme/gated", "datasets/acme/gone")}<https://acme-maze.hf.space>\n`,
    "b.md": `<!-- markdownlint-disable hub-references -->\n${page("datasets/ACME/gone", "username/maze")}`,
    "CHANGELOG.md": page("acme/past"),
  });
  expect(await messages(repo)).toEqual([
    "The model `acme/old` has moved to `acme/new`",
    "The Hub has no public dataset `acme/gone`",
    "The Space `acme/maze` has a runtime error",
  ]);
  expect(hub.paths()).toEqual(["datasets/acme/gone", ...Object.keys(hub.replies)].sort());
  expect(JSON.stringify(hub.requests)).not.toMatch(/secret|authorization/);
  expect((await repo.run({ ...online, fix: true, "unsafe-fixes": true })).status).toBe(0);
  expect(repo.read("a.md")).toContain(page("acme/new"));
});

test("no config or comment turns it on, or chooses the host", async () => {
  const [other, hub] = [await hubWith(), await hubWith()];
  const options = { "hub-references": { online: true, endpoint: other.endpoint } };
  const repo = repoWith({
    ...config({ ...online, config: options }),
    ".env": `HF_ENDPOINT=${other.endpoint}\n`,
    "a.md": `<!-- markdownlint-configure-file ${JSON.stringify(options)} -->\n${page("acme/gone")}`,
  });
  await repo.run();
  await expect(repo.run({ rule: ["hub-references"] })).rejects.toThrow("needs `--online`");
  expect(hub.requests).toEqual([]);
  await repo.run(online);
  expect(other.requests).toEqual([]);
});

test("the cache neither holds an answer nor hides a page from the Hub", async () => {
  const hub = await hubWith({ "models/acme/maze": [200, { id: "acme/renamed" }] });
  const repo = repoWith({ "a.md": page("acme/maze"), "b.md": "Text\n" });
  expect(await repo.findings()).toEqual([]);
  expect(await messages(repo)).toHaveLength(1);
  const files = readdirSync(process.env.XDG_CACHE_HOME, { recursive: true }).filter((name) => name.endsWith(".json"));
  for (const name of files)
    expect(readFileSync(join(process.env.XDG_CACHE_HOME, name), "utf8")).not.toContain("acme/renamed");
  expect(await repo.findings()).toEqual([]);
  hub.replies["models/acme/maze"] = [200, { id: "acme/maze" }];
  expect(await messages(repo)).toEqual([]);
});

test("`--since` reports only the ids that the change adds", async () => {
  await hubWith();
  const repo = repoWith({ "a.md": page("acme/gone"), "b.md": page("acme/gone") });
  repo.commit();
  repo.write("a.md", page("acme/gone", "acme/typo"));
  expect(await messages(repo, { since: "HEAD" })).toEqual(["The Hub has no public model `acme/typo`"]);
});

test("the baseline keeps its entries while the Hub is not asked, or does not answer", async () => {
  const hub = await hubWith();
  const repo = repoWith({ "a.md": page("acme/gone") });
  const record = (isOnline) => baseline(preset, [repo.root], { use: "found" }, false, isOnline);
  await record(true);
  await record(false);
  hub.replies["models/acme/gone"] = [503, {}];
  await expect(record(true)).rejects.toThrow("Nothing was written");
  delete hub.replies["models/acme/gone"];
  expect(await messages(repo)).toEqual([]);
});

test.each([
  [[503, {}], "answered 503"],
  [[404], "answered 404"],
  [[401], "answered 401"],
  [[200, null], "names no repo"],
  [[200, { id: "acme/`x`" }], "names no repo"],
  [[307, {}, { location: "/api/models/acme/maze" }], "redirected too often"],
  [[302, {}, { location: "/login" }], "away from its API"],
  [[429, {}, { ratelimit: '"api";r=0;t=299' }], "rate limit"],
])("%j is counted as not checked", async (reply, why) => {
  await hubWith({ "models/acme/maze": reply });
  const { text } = await repoWith({ "a.md": page("acme/maze") }).run({ ...online, format: "lines" });
  expect(text).toMatch(new RegExp(`Not checked: 1 file \\(.*${why}.*\\n.*0 warnings`));
});

test("a redirect to another host is not followed, and an id cannot leave its place in the URL", async () => {
  const other = await hubWith();
  const hub = await hubWith({ "models/acme/maze": [307, {}, { location: `${other.endpoint}/api/models/acme/maze` }] });
  for (const id of ["acme/maze", "../whoami", "acme/a?b", "acme/%2e%2e", "acme/a/b", "acme/a\n"])
    expect((await new HubClient(hub.endpoint).ask(model(id))).kind).toBe("unknown");
  expect([hub.paths(), other.paths()]).toEqual([["models/acme/maze"], []]);
});

test("a short rate limit is waited out, and a long one ends the asking", async () => {
  const turns = [
    [429, {}, { "retry-after": "0", ratelimit: '"api";r=9;t=299' }],
    [200, { id: "acme/maze" }],
    [429, {}, { "retry-after": "299" }],
  ];
  const hub = await hubWith({ "models/acme/maze": () => turns.shift() });
  const client = new HubClient(hub.endpoint);
  for (const kind of ["found", "unknown", "unknown"]) expect((await client.ask(model("acme/maze"))).kind).toBe(kind);
  expect(hub.requests).toHaveLength(3);
});

test("only four requests are open at a time", async () => {
  const ids = Array.from({ length: 12 }, (_, at) => `acme/maze${at}`);
  let [open, most] = [0, 0];
  const reply = async () => {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 20));
    open--;
    return [401, { error: "Invalid username or password." }];
  };
  await hubWith(Object.fromEntries(ids.map((id) => [`models/${id}`, reply])));
  expect(await messages(repoWith({ "a.md": page(...ids) }))).toHaveLength(12);
  expect(most).toBeLessThanOrEqual(4);
});

test("a Hub that hangs is given up", async () => {
  const hub = await hubWith({ "models/acme/maze": () => new Promise(() => {}) });
  const client = new HubClient(hub.endpoint, { requestMs: 50, failuresInARow: 1 });
  for (const id of ["acme/maze", "acme/gone"]) expect((await client.ask(model(id))).why).toContain("did not answer");
});

test("an endpoint that is no plain URL is refused", async () => {
  const { endpoint } = await hubWith();
  for (const wrong of ["", `${endpoint}?a`, endpoint.replace("//", "//a:b@"), endpoint.replace("http", "ftp")])
    expect(() => new HubClient(wrong)).toThrow("HF_ENDPOINT");
});
