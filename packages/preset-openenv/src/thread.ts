import { runSecondThread } from "@internal/cli";
import { preset } from "./preset.ts";

await runSecondThread(preset);
