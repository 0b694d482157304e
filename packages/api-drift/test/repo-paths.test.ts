import { testCases, testRulePages } from "@internal/rule-kit/testing";
import { repoPaths } from "../src/index.ts";

testCases(new URL("cases/repo-paths", import.meta.url), [repoPaths]);
testRulePages([repoPaths]);
