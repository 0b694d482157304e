#!/usr/bin/env node
import module from "node:module";

// Node has this from version 22 on. It serves only the modules that are loaded after it.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
const { main } = await import("@internal/cli");
const { preset } = await import("./preset.ts");
await main(preset);
