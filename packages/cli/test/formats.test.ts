import { testCases } from "@internal/rule-kit/testing";
import rules from "../../preset-openenv/src/index.ts";
import * as documents from "../src/documents.ts";

testCases(new URL("./formats", import.meta.url), rules, documents);
