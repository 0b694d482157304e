import { styleText } from "node:util";

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const { FORCE_COLOR: isForced, NO_COLOR: isRefused, TERM } = process.env;
  const hasColour = isForced ? isForced !== "0" : !isRefused && process.stdout.isTTY && TERM !== "dumb";
  return hasColour ? styleText(style, text) : text;
}
