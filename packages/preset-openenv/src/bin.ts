#!/usr/bin/env node
import { main } from "@internal/cli";
import { preset } from "./preset.ts";

await main(preset, new URL("thread.js", import.meta.url));
