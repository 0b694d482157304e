export type Format = "markdown" | "mdx" | "quarto" | "rst" | "notebook" | "docstrings";

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  mdx: "mdx",
  qmd: "quarto",
  rst: "rst",
  ipynb: "notebook",
  py: "docstrings",
};

export function formatOf(path: string): Format {
  return BY_EXTENSION[/\.(mdx|qmd|rst|ipynb|py)$/i.exec(path)?.[1]?.toLowerCase() ?? ""] ?? "markdown";
}

/** The formats whose text and links are checked. In the others, text only says what the code is about. */
export const PROSE_FORMATS: readonly Format[] = ["markdown", "mdx", "quarto", "notebook"];

/** Whether the lines of a page are those of a `Document` that was made from its file. */
export const isConverted = (format: Format): boolean => ["rst", "notebook", "docstrings"].includes(format);
