export { main } from "./main.ts";
export type { Preset } from "./preset.ts";
