import { openRepo } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import { neutralWording } from "markdownlint-rule-neutral-wording";
import { expect, test } from "vitest";
import { likelyPeers, peerSuggestion } from "../src/peer-suggestion.ts";

const manifest = (...extras) =>
  `[project]\nname = "kiln"\n[project.optional-dependencies]\n${extras.map((name) => `${name} = ["${name}-sdk>=1"]\n`).join("")}`;
const peersOf = (files) => Object.fromEntries(likelyPeers(openRepo(scratchRepo(files).root)));

test("well-known extras and pages are put with their kind, and other pages with their folder", () => {
  expect(
    peersOf({
      "pyproject.toml": manifest("dev", "docs", "all", "vllm", "sglang", "trl", "alder"),
      "docs/integrations/index.md": "",
      "docs/integrations/verl.md": "",
      "docs/integrations/alder.md": "",
      "docs/integrations/birch/index.mdx": "",
    }),
  ).toEqual({
    integrations: ["alder", "birch"],
    "training frameworks": ["verl", "TRL"],
    "inference engines": ["vLLM", "SGLang"],
  });
});

test("a category of integrations is a set, and a product's own folder is a member", () => {
  const pages = ["queues/index", "queues/alder", "queues/birch", "queues/CLAUDE", "cedar/index", "cedar/setup", "elm"];
  expect(peersOf(Object.fromEntries(pages.map((page) => [`docs/integrations/${page}.md`, ""])))).toEqual({
    queues: ["alder", "birch"],
    integrations: ["elm", "cedar"],
  });
});

test("a page joins the known kind that fills most of its folder", () => {
  const pages = ["backends/alder", "backends/tinker", "backends/verl", "unsloth_integration", "birch_integration"];
  expect(peersOf(Object.fromEntries(pages.map((page) => [`docs/${page}.md`, ""])))).toEqual({
    "training frameworks": expect.toSatisfy((names) => names.toSorted().join() === "Tinker,Unsloth,alder,verl"),
  });
});

test("one product, tooling, features, the project itself and odd file names suggest nothing", () => {
  const files = {
    "pyproject.toml": `${manifest("dev", "test", "vllm", "torch", "transformers")}plots = ["matplotlib"]\nweb = ["flask"]\n`,
    "docs/providers/kiln.md": "",
    "docs/providers/alder.md": "",
    'docs/providers/a"b.md': "",
  };
  expect(peerSuggestion(openRepo(scratchRepo(files).root))).toEqual([]);
});

test("the suggestion is a working setting once it is uncommented", () => {
  const repo = scratchRepo({
    "pyproject.toml": manifest("alder", "birch", "vllm", "sglang"),
    "guide.md": "We recommend Alder.\n\nWe recommend sglang.\n",
  });
  const [, ...setting] = peerSuggestion(openRepo(repo.root)).map((line) => line.replace("//", ""));
  const config = JSON.parse(`{${setting.join("\n")} "default": false }`);
  expect(repo.lint([neutralWording], "guide.md", { config })).toHaveLength(2);
});
