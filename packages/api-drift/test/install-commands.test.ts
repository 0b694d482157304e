import { testCases, testRulePages } from "@internal/rule-kit/testing";
import { installCommands } from "../src/index.ts";

testCases(new URL("cases/install-commands", import.meta.url), [installCommands]);
testRulePages([installCommands]);
