import { testCases, testRulePages } from "@internal/rule-kit/testing";
import { referenceCoverage } from "../src/index.ts";

testCases(new URL("cases/reference-coverage", import.meta.url), [referenceCoverage]);
testRulePages([referenceCoverage]);
