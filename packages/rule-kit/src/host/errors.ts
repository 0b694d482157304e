import type { RuleOnErrorInfo, RuleParams } from "markdownlint";
import type { Span } from "../document/mapped-text.ts";
import type { Edit, Finding } from "../engine/finding.ts";

type HostText = Pick<RuleParams, "lines" | "frontMatterLines" | "version">;

/** Puts the findings on one page in the terms of the host's version. */
export class HostErrors {
  readonly #params: HostText;
  readonly #startsWithBom: () => boolean;

  constructor(params: HostText, startsWithBom: () => boolean) {
    this.#params = params;
    this.#startsWithBom = startsWithBom;
  }

  of({ at, message, fix }: Finding): RuleOnErrorInfo[] {
    const edits = fix?.isSafe ? fix.edits : [];
    const line = at === "page" ? (edits[0]?.line ?? this.#firstLine) : at.line;
    const [first, ...rest] = edits.every((edit) => this.#canEdit(edit)) ? edits : [];
    const joined = first && this.#inFrontMatter(first.line) === this.#inFrontMatter(line) ? first : undefined;
    const continued = first && !joined ? [first, ...rest] : rest;
    return [
      this.#error(at === "page" ? { line, column: 1, length: 0 } : at, message, joined),
      ...continued.map((edit) =>
        this.#error({ column: 1, length: 0, ...edit }, `the fix for line ${line} changes this line too`, edit),
      ),
    ];
  }

  /** Before 0.42 the host ignores `frontMatter: true`, and would apply such a fix to the body. */
  get #reachesFrontMatter(): boolean {
    const [major = 0, minor = 0] = (this.#params.version ?? "").split(".").map(Number);
    return major > 0 || minor >= 42;
  }

  get #firstLine(): number {
    return this.#reachesFrontMatter ? 1 : this.#params.frontMatterLines.length + 1;
  }

  #inFrontMatter(line: number): boolean {
    return line <= this.#params.frontMatterLines.length;
  }

  #canEdit({ line }: Edit): boolean {
    if (this.#inFrontMatter(line) && !this.#reachesFrontMatter) return false;
    // The host drops a BOM before it lints but not before it fixes, which puts edits to line 1 a column off.
    return line > 1 || !this.#startsWithBom();
  }

  #error({ line, column, length }: Span, detail: string, edit: Edit | undefined): RuleOnErrorInfo {
    const { lines, frontMatterLines } = this.#params;
    const frontMatter = this.#inFrontMatter(line);
    if (frontMatter && !this.#reachesFrontMatter) return { lineNumber: 1, detail: `line ${line}: ${detail}` };
    const above = frontMatter ? 0 : frontMatterLines.length;
    const width = Math.min(
      length,
      ((frontMatter ? frontMatterLines : lines)[line - above - 1]?.length ?? 0) - column + 1,
    );
    return {
      lineNumber: line - above,
      detail,
      ...(frontMatter && { frontMatter }),
      ...(width > 0 && { range: [column, width] }),
      ...(edit && {
        fixInfo:
          edit.text === null
            ? { lineNumber: edit.line - above, deleteCount: -1 }
            : {
                lineNumber: edit.line - above,
                editColumn: edit.column,
                deleteCount: edit.length,
                insertText: edit.text,
              },
      }),
    };
  }
}
