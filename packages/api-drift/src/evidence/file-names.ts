import { standIn } from "@internal/rule-kit";
import { names } from "../languages/shell/index.ts";

// What a file's or folder's name alone says about it.

const CODE = names("py pyi pyx ipynb sh bash js mjs ts tsx rs go c h cc cpp cu jl slurm sbatch");
const TEXT = names(
  "md mdx rst txt toml yaml yml json jsonc cfg ini lock in html css jinja j2 sql proto xml dockerfile",
);
const EXTENSIONLESS_FILE = /^(?:Dockerfile|Containerfile|Makefile|LICENSE)(?:\.[\w-]+)?$/;

/** Made by a tool or a download, whether or not a `.gitignore` says so. */
const PRODUCTS = names(`
  build _build dist site target venv .venv env .env node_modules site-packages __pycache__ __snapshots__ htmlcov .cache cache tmp temp .git .tox
  out output outputs log logs result results runs checkpoints ckpt artifacts reports generated downloads wandb`);
const PRODUCT_FILE =
  /\.(?:log|out|whl|gz|zip|tar|pt|pth|ckpt|safetensors|gguf|onnx|bin|pkl|db|sqlite3?|pyc|so|egg-info|env|pem|key)$|\.local\b|^\.env/;

/** Names that most projects have, so that one of them elsewhere in the repo says nothing about a move. */
const EVERYDAY_STEMS = names(`
  __init__ __main__ readme dockerfile makefile license pyproject setup requirements conftest index uv
  app main server client models model utils config settings base types cli test tests src docs`);

/** Folders that sort any project's files by kind, and so do not tell one project from another. */
const LAYOUT_FOLDERS = names(`
  src source lib app api bin test tests unit integration e2e doc docs config configs data static assets templates utils
  script scripts tools example examples benchmarks notebooks docker .github workflows`);

/** What readers call a script of their own. */
const READERS_STEMS = names(
  "app main server client train test example demo hello manage agent bot eval job run tool tools",
);

/** `.env.example`, `config.sample.yaml`, `sample.env`; but not `example.py` or `prompt_template.txt`. */
const TEMPLATE =
  /^(?!com\.|org\.)[\w.-]+\.(?:example|sample|template|tmpl|dist)(?:\.(?:ya?ml|toml|json|ini|cfg|env))?$|^\.?env[-_](?:example|sample|template)$|^(?:example|sample)\.env$/;

const extensionOf = (name: string) =>
  name.lastIndexOf(".") > 0 ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, "");

export const isCode = (name: string): boolean => CODE.has(extensionOf(name));

/** Of a kind that people write and commit: code, docs and configuration, but not data. */
export const isSource = (name: string): boolean =>
  isCode(name) || TEXT.has(extensionOf(name)) || EXTENSIONLESS_FILE.test(name);

export const hasExtension = (name: string): boolean => /^[a-z][a-z\d]{0,7}$/.test(extensionOf(name));

/** A file that is committed so that each reader can copy it. */
export const isTemplate = (name: string): boolean => TEMPLATE.test(name);

/** The file that a template is the model for: `.env` for `.env.example`, `config.yaml` for `config.sample.yaml`. */
export const withoutTemplateMark = (name: string): string =>
  name.replace(/[._-](?:example|sample|template|tmpl|dist|in)\b|^(?:example|sample)[._-]/, "");

export const isProduct = (name: string): boolean =>
  (PRODUCTS.has(stemOf(name).toLowerCase()) && !isCode(name)) || PRODUCT_FILE.test(name);

export const isEveryday = (name: string): boolean => EVERYDAY_STEMS.has(stemOf(name).toLowerCase());

export const isLayoutFolder = (name: string): boolean => LAYOUT_FOLDERS.has(name);

export const isReadersScript = (name: string): boolean => READERS_STEMS.has(stemOf(name).toLowerCase());

export const isStandIn = (name: string): boolean => standIn(name, "path") !== undefined;
