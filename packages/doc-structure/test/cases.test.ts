import { testCases, testRulePages } from "@internal/rule-kit/testing";
import rules from "../src/index.ts";

testCases(new URL("./cases", import.meta.url), rules);
testRulePages(rules);
