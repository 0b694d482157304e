// What `python-model` takes from the kit besides `Answer`. None of it knows of Markdown.
export { append } from "../maps.ts";
export type { Memo } from "./memory.ts";
export { isInside, isTestFile } from "./paths.ts";
export { query } from "./query.ts";
export type { Repo } from "./repo.ts";
