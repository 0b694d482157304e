import { createRequire } from "node:module";

// These take 10 to 50 ms each to load, and most pages need none of them. Rules are synchronous, so `require` it is.
const require = createRequire(import.meta.url);

export const ajvLibrary = (): typeof import("ajv") => require("ajv");
export const ajv2019Library = (): typeof import("ajv/dist/2019.js") => require("ajv/dist/2019.js");
export const ajv2020Library = (): typeof import("ajv/dist/2020.js") => require("ajv/dist/2020.js");
export const diffLibrary = (): typeof import("diff") => require("diff");
export const jsoncLibrary = (): typeof import("jsonc-parser") => require("jsonc-parser");
export const micromarkLibrary = (): typeof import("micromark") => require("micromark");
export const tableLibrary = (): typeof import("micromark-extension-gfm-table") =>
  require("micromark-extension-gfm-table");
export const tomlLibrary = (): typeof import("smol-toml") => require("smol-toml");
export const yamlLibrary = (): typeof import("yaml") => require("yaml");
