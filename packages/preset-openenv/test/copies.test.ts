import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { copiesRules, renamesRule } from "../src/copies.ts";
import rules from "../src/index.ts";

const TEMPLATE = "src/openenv/cli/templates/openenv_env";
const OPENENV = {
  "pyproject.toml": '[project]\nname = "openenv"\n',
  "src/openenv/__init__.py": "",
  "src/openenv/core/__init__.py": "",
  "src/openenv/core/env_client.py": "class EnvClient: ...\n",
  "envs/echo_env/openenv.yaml": "name: echo\n",
  [`${TEMPLATE}/openenv.yaml`]: "name: x\n",
  [`${TEMPLATE}/server/Dockerfile`]: "FROM ghcr.io/huggingface/openenv-base\n",
};
const STALE = `Subclass \`HTTPEnvClient\` from \`core.env_server\`, and run \`ghcr.io/openenv/echo-env\`.

\`\`\`yaml
# openenv.yaml
description: Echo
client: Echo
\`\`\`
`;

const messages = (files) =>
  scratchRepo({ ...files, "README.md": STALE })
    .lint([renamesRule, ...copiesRules], "README.md")
    .map(({ errorDetail }) => errorDetail.replace(/(?:;| \().*/, ""))
    .sort();

test("OpenEnv's old names and a stray manifest key are reported", () => {
  expect(messages(OPENENV)).toEqual([
    "`HTTPEnvClient` is now `EnvClient`",
    "`core.env_server` is now `openenv.core.env_server`",
    "`ghcr.io/openenv/echo-env` is now `ghcr.io/huggingface/openenv-echo-env`",
    "`openenv.yaml` has no key `client`",
  ]);
});

test("another project is left alone", () => {
  expect(messages({ "pyproject.toml": '[project]\nname = "shop"\n' })).toEqual([]);
});

test("a class that is defined in another file proves its rename too", () => {
  expect(messages({ "arena/client.py": "class EnvClient: ...\n" })).toEqual(["`HTTPEnvClient` is now `EnvClient`"]);
});

test("a name is left alone in a revision that has both it and its successor", () => {
  const both = { ...OPENENV, "src/openenv/core/http_env_client.py": "class HTTPEnvClient: ...\n" };
  expect(messages(both).join()).not.toContain("HTTPEnvClient");
});

test("a moved path or module is one finding", () => {
  const page = `See [the client](src/core/env_client.py).

\`\`\`bash
cd src/core
\`\`\`

\`\`\`python
from openenv.core.http_env_client import EnvClient
\`\`\`
`;
  const repo = scratchRepo({ ...OPENENV, "README.md": page });
  const reporting = (config) => repo.lint(rules, "README.md", { config }).map(({ ruleNames }) => ruleNames[0]);
  expect(reporting({})).toEqual(Array(3).fill("renamed-references"));
  expect(reporting({ "RENAMED-REFERENCES": false }).sort()).toEqual(["local-links", "python-imports", "repo-paths"]);
});
