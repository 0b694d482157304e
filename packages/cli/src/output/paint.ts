import { styleText } from "node:util";

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const isPlain = process.env.NO_COLOR || !process.stdout.isTTY || process.env.TERM === "dumb";
  return isPlain ? text : styleText(style, text);
}
