#!/usr/bin/env node
import module from "node:module";
import { setFlagsFromString } from "node:v8";

// Node has this from version 22 on. It serves only the modules that are loaded after it.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
// By default V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=80");
const { main } = await import("@internal/cli");
const { preset } = await import("./preset.ts");
await main(preset);
