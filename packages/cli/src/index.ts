export { main } from "./main.ts";
export type { Preset } from "./preset.ts";
export { runSecondThread } from "./second-thread.ts";
