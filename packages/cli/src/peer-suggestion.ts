import { type Project, projectsOf } from "@internal/python-model";
import { folderOf, foldName, foundValue, groupBy, nameOf, type Repo, roleOf } from "@internal/rule-kit";

/** Products that are well known to be rivals, so that an extra or a page of that name can be put in its set. */
const KINDS: Readonly<Record<string, string>> = {
  "training frameworks":
    "TRL verl Unsloth SkyRL OpenRLHF Axolotl torchforge torchtune Tinker Oumi prime-rl LLaMA-Factory",
  "inference engines": "vLLM SGLang Ollama TensorRT-LLM llama.cpp TGI LMDeploy",
  clouds: "AWS Azure GCP Modal RunPod",
  "model vendors": "OpenAI Anthropic Gemini Mistral Cohere Groq OpenRouter",
  sandboxes: "E2B Blaxel Daytona",
  "agent frameworks": "LangChain LangGraph LlamaIndex CrewAI AutoGen smolagents Strands Agno",
  "web frameworks": "Django FastAPI Flask Starlette Litestar",
  "vector stores": "Chroma Qdrant Milvus Pinecone Weaviate LanceDB",
  "experiment trackers": "wandb MLflow TensorBoard Trackio SwanLab",
};

const INTEGRATION_FOLDER = /^(?:integrations|providers|backends|frameworks|trainers|engines|adapters|vendors)$/;
const INTEGRATION_SUFFIX = /[-_]integration$/i;
/** Libraries that a project builds on. Its extras name them, but they are nobody's rivals. */
const FOUNDATIONS = /^(?:torch|transformers|datasets|peft|numpy|pandas|scikit|pydantic|mcp|opentelemetry|docker)$/i;
/** Extras and pages that name no product. */
const NO_PRODUCT =
  /^(?:all|full|core|base|minimal|extras?|dev\w*|tests?|testing|docs?|lint\w*|quality|typ(?:es|ing)|cli|server|client|examples?|notebooks?|bench\w*|build|release|ci|cpu|gpu|cuda\d*|train\w*|eval\w*|index|readme|overview|intro\w*|comparison|custom|others?|print|logging|support-matrix)$/i;
/** A name goes into a comment of a config file, so anything but a plain name is left out. */
const PLAIN_NAME = /^[A-Za-z][\w.-]{1,39}$/;
const MOST_MEMBERS = 12;

/** An extra is named for a product if a requirement starts with its name, as in `peft = ["peft>=0.8"]`. */
function extrasOf(repo: Repo, { extras }: Project): { name: string; isProduct: boolean }[] {
  const manifest = foundValue(repo.read(extras.place.path)) ?? "";
  const required = [...manifest.matchAll(/["']([\w.-]{1,80})(?![\w.-]|["'] ?[:=])/g)].map(([, name = ""]) =>
    foldName(name),
  );
  return [...extras.entries.keys()].map((name) => ({
    name,
    isProduct: required.some((one) => one.startsWith(foldName(name))),
  }));
}

/** A name, and the set that it seems to belong to. */
interface Hint {
  readonly set: string;
  readonly name: string;
}

const KNOWN: ReadonlyMap<string, Hint> = new Map(
  Object.entries(KINDS).flatMap(([set, names]) =>
    names.split(" ").map((name) => [foldName(name), { set, name }] as const),
  ),
);

/** The pages in a folder of integrations, or in one of its categories: `integrations/databases/redis.md`. */
function pageHints(repo: Repo): Hint[] {
  const pages = repo
    .files()
    // `CLAUDE.md` and its like are about the folder.
    .filter(
      (path) => /\.mdx?$/.test(path) && !/\/(?:AGENTS|CLAUDE)\.md$/.test(path) && roleOf(repo, path).role === "guide",
    )
    .map((path) => (/\/(?:index|README)\.mdx?$/.test(path) ? folderOf(path) : path.replace(/\.mdx?$/, "")));
  const byFolder = groupBy(pages, folderOf);
  const holdsIntegrations = (folder: string) => INTEGRATION_FOLDER.test(nameOf(folder));
  // A product's own folder has pages too ("setup", "usage"), so a category needs a name that says it is one.
  const isCategory = (folder: string) =>
    holdsIntegrations(folderOf(folder)) &&
    byFolder.has(folder) &&
    folder.endsWith("s") &&
    !KNOWN.has(foldName(nameOf(folder)));

  return [...byFolder].flatMap(([folder, paths]) => {
    const names = paths.filter((path) => !isCategory(path)).map((path) => nameOf(path).replace(INTEGRATION_SUFFIX, ""));
    if (!holdsIntegrations(folder) && !isCategory(folder))
      return paths.flatMap((path) =>
        INTEGRATION_SUFFIX.test(path) ? (KNOWN.get(foldName(nameOf(path).replace(INTEGRATION_SUFFIX, ""))) ?? []) : [],
      );
    const products = names.filter((name) => !NO_PRODUCT.test(name));
    // Where most of a folder is of one known kind, the rest is taken to be so too.
    const [kind] = [...groupBy(products, (name) => KNOWN.get(foldName(name))?.set)].flatMap(([set, same]) =>
      set && same.length > products.length / 2 ? set : [],
    );
    return products.map((name) => ({ set: kind ?? nameOf(folder).replaceAll("-", " "), name }));
  });
}

function extraHints(repo: Repo, projects: readonly Project[]): Hint[] {
  const rootProjects = projects.filter(({ folder }) => folder === "");
  return (rootProjects.length > 0 ? rootProjects : projects)
    .flatMap((project) => extrasOf(repo, project))
    .flatMap(({ name, isProduct }) => (isProduct || KNOWN.has(foldName(name)) ? { set: "extras", name } : []));
}

/** The sets of rivals that a repo's extras and integration pages hint at, by a plural name. */
export function likelyPeers(repo: Repo): Map<string, string[]> {
  const projects = projectsOf(repo);
  const own = new Set(projects.map(({ name }) => foldName(name ?? "")));
  const hints = [...pageHints(repo), ...extraHints(repo, projects)]
    .filter(({ name }) => PLAIN_NAME.test(name) && !NO_PRODUCT.test(name) && !FOUNDATIONS.test(name))
    .filter(({ name, set }) => PLAIN_NAME.test(set.replaceAll(" ", "-")) && !own.has(foldName(name)))
    .map((hint) => KNOWN.get(foldName(hint.name)) ?? hint);
  const distinct = [...groupBy(hints, ({ name }) => foldName(name)).values()].flatMap((same) => same.slice(0, 1));
  return new Map(
    [...groupBy(distinct, ({ set }) => set)]
      .filter(([, members]) => members.length > 1)
      .map(([set, members]) => [set, members.slice(0, MOST_MEMBERS).map(({ name }) => name)]),
  );
}

/** In lower case these are everyday words. */
const NEEDS_CAPITAL = /^(?:Modal|Cohere|Strands)$/;

/** A member as the config writes it. A name with a capital matches only as written, and docs also write "vllm". */
function spelled(name: string): string {
  const lower = name.toLowerCase();
  return name === lower || NEEDS_CAPITAL.test(name) || !KNOWN.has(foldName(name))
    ? `"${name}"`
    : `["${name}", "${lower}"]`;
}

/** Comment lines for a JSONC config. Without their `//`, the lines after the first are a setting. */
export function peerSuggestion(repo: Repo): string[] {
  const sets = [...likelyPeers(repo)].map(
    ([set, members]) => `  ${JSON.stringify(set)}: { "members": [${members.map(spelled).join(", ")}] }`,
  );
  if (sets.length === 0) return [];
  return [
    "A guess from your extras and integration pages. Keep in each set only the true rivals, then uncomment:",
    '"neutral-wording": { "severity": "warning", "peers": {',
    ...sets.map((line, index) => (index < sets.length - 1 ? `${line},` : line)),
    "} },",
  ].map((line) => `  // ${line}`);
}
