import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { cached, type Document, found, foundValue, pastSizeLimit, type Repo, slashedPath } from "@internal/rule-kit";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type ConfigChoice, Configs, type Settings } from "../check/config.ts";
import { lintFile, pastLimit } from "../check/lint-file.ts";
import type { Problem } from "../check/problem.ts";
import { Workspaces } from "../check/workspaces.ts";
import { mayHoldDocs, openDocument } from "../documents.ts";
import type { Preset } from "../preset.ts";

/** By the protocol's language identifier. */
const EXTENSIONS = new Map(
  Object.entries({ markdown: "md", mdx: "mdx", quarto: "qmd", rst: "rst", restructuredtext: "rst", python: "py" }),
);

/** A workspace keeps its answer for every half-typed name and path, so after this many lints it is replaced. */
const MOST_LINTS = 2000;

/** The problems in one version of an editor's buffer, and the means to try another text in its place. */
export interface Checked {
  readonly buffer: TextDocument;
  /** The repo path. */
  readonly path: string;
  readonly settings: Settings;
  /** How many changes on disk had been noticed. */
  readonly diskChanges: number;
  readonly problems: readonly Problem[];
  /** Undefined for a text that has no docs, cannot be read or is past a limit. */
  open(text: string): Document | undefined;
  lint(text: string): Promise<Problem[]>;
}

/** Lints buffers as `check FILE` would at the root of their repo. Every other file counts as it is saved. */
export class Linter {
  readonly #preset: Preset;
  readonly #choice: ConfigChoice;
  readonly #configs = new Map<string, Configs>();
  #workspaces = new Workspaces();
  #diskChanges = 0;
  #lints = 0;

  constructor(preset: Preset, choice: ConfigChoice) {
    this.#preset = preset;
    this.#choice = choice;
  }

  recheck(): void {
    this.#configs.clear();
    if (this.#workspaces.recheck()) this.#diskChanges++;
  }

  /** Gives `last` back if that still holds, and undefined for a buffer that is not checked. */
  async check(live: TextDocument, last: Checked | undefined): Promise<Checked | undefined> {
    const [file, text] = [fileOf(live), live.getText()];
    const buffer = TextDocument.create(live.uri, live.languageId, live.version, text);
    if (!file) return undefined;
    const root = this.#workspaces.rootOf(dirname(file));
    const path = slashedPath(root, file);
    if (!mayHoldDocs(path)) return undefined;
    const configs = cached(this.#configs, root, () => new Configs(this.#preset, root, this.#choice));
    const [settings, diskChanges] = [await configs.settingsOf(file), this.#diskChanges];
    if (!settings) return undefined;
    const isSame = last !== undefined && last.buffer.version === buffer.version && last.diskChanges === diskChanges;
    if (isSame && isDeepStrictEqual(last.settings, settings)) return last;
    const open = (other: string) => {
      const opened = openText(this.#workspaces.locate(file).repo, path, other);
      const document = opened && foundValue(opened);
      return document && !pastLimit(path, document.markdown) ? document : undefined;
    };
    const lint = (other: string) => this.#lint(file, settings, other);
    return { buffer, path, settings, diskChanges, problems: await lint(text), open, lint };
  }

  async #lint(file: string, settings: Settings, text: string): Promise<Problem[]> {
    if (++this.#lints % MOST_LINTS === 0) {
      this.#workspaces = new Workspaces();
      // The new ones do not watch what the other open pages have read.
      this.#diskChanges++;
    }
    const open: typeof openDocument = (repo, path) => openText(repo, path, text);
    const { problems } = await lintFile(this.#preset, file, settings, this.#workspaces, open);
    const { repo, path } = this.#workspaces.locate(file);
    repo.workspace.shed();
    // An editor has room to mark each finding of a crowd.
    const all = problems.flatMap((problem) => problem.members ?? problem);
    // A page that is a link is mended only under its real name, from which its relative paths start.
    return repo.entry(path)?.isLink ? all.map((problem) => ({ ...problem, fix: undefined })) : all;
  }
}

/** A buffer has the size limit of a saved file. */
const openText = (repo: Repo, path: string, text: string) =>
  openDocument(repo, path, pastSizeLimit(path, Buffer.byteLength(text)) ?? found(text));

function fileOf({ uri, languageId }: TextDocument): string | undefined {
  if (uri.startsWith("file:")) return fileURLToPath(uri);
  // Links are not checked on a page whose folder does not exist.
  const extension = uri.startsWith("untitled:") && EXTENSIONS.get(languageId);
  return extension ? resolve("(untitled)", `untitled.${extension}`) : undefined;
}
