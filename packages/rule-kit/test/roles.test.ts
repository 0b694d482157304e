import { expect, test } from "vitest";
import { openRepo, roleOf } from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

const manifest = (name, more = "") => `[project]\nname = "${name}"\n${more}`;
const home = (slug) => `[project.urls]\nRepository = "https://github.com/${slug}"\n`;
const APACHE = "Apache License\nVersion 2.0\nCopyright [yyyy] [name of copyright owner]\n";
const KILN = {
  "pyproject.toml": manifest("kiln", `version = "3.1"\n${home("potters/kiln")}`),
  LICENSE: "MIT License\nCopyright 2024 Clay Works\n",
  "kiln/__init__.py": "",
};
const code = (folder, files) =>
  Object.fromEntries(Object.entries({ "run.py": "", ...files }).map(([name, text]) => [`${folder}/${name}`, text]));

test.each([
  ["copy", "ext/oven/README.md", code("ext/oven", { LICENSE: "MIT License\nCopyright (c) 2020 Bakers Inc.\n" })],
  ["copy", "ext/oven/docs/a.md", code("ext/oven", { LICENSE: APACHE })],
  [
    "copy",
    "ext/oven/a.md",
    code("ext/oven", { "setup.py": "", "README.md": "git clone https://github.com/bakers/oven" }),
  ],
  ["guide", "ext/oven/a.md", code("ext/oven", { "pyproject.toml": manifest("oven", home("bakers/oven")) })],
  ["guide", "libs/glaze/a.md", code("libs/glaze", { LICENSE: "MIT License\nCopyright 2021 Clay Works Ltd\n" })],
  ["guide", "libs/glaze/a.md", code("libs/glaze", { LICENSE: APACHE, "pyproject.toml": home("potters/kiln") })],
  ["guide", "libs/glaze/a.md", { LICENSE: APACHE, ...code("libs/glaze", { LICENSE: APACHE }) }],
  ["guide", "docs/a.md", { "docs/LICENSE": "MIT License\nCopyright (c) 2023 Site Maker\n" }],
  ["guide", "docs/a.md", code("docs", { LICENSE: "Attribution 4.0 International\n" })],
  ["guide", "manual/a.md", code("manual", { LICENSE: APACHE, "conf.py": "" })],
  ["guide", "examples/a.md", code("examples", { LICENSE: APACHE })],
  ["copy", "examples/oven/a.md", code("examples/oven", { LICENSE: APACHE })],

  ["record", "scripts/study/heat.ipynb", { "README.md": "The heat study (see scripts) is over." }],
  ["guide", "scripts/study/heat.ipynb", { "README.md": "Open `heat.ipynb`." }],
  ["guide", "scripts/study/heat.ipynb", { "README.md": "See [the study](scripts/study/)." }],
  ["guide", "scripts/study/heat map.ipynb", { "README.md": "See [it](scripts/study/heat%20map.ipynb)." }],
  ["guide", "pages/study/heat.ipynb", { "pages/_toc.yml": "- file: study/heat\n" }],
  ["guide", "kiln/user_examples/heat.ipynb", {}],
  ["guide", "scripts/quickstart.ipynb", {}],
  ["guide", "heat.ipynb", {}],

  ["record", "CHANGELOG.md", {}],
  ["record", "archive/a.md", {}],
  ["record", "docs-old/start.md", {}],
  ["record", "docs/0.9/start.md", {}],
  ["record", "docs/whats_new/kiln.md", {}],
  ["record", "website/versioned_docs/version-1.4/start.md", {}],
  ["plan", "PROJECT_PLAN.md", {}],
  ["plan", "design_docs/streams.md", {}],
  ["record", "docs/versions/v0.2.1/a.md", {}],
  ["guide", "docs/versions/latest/a.md", {}],
  ["record", "docs/legacy/a.md", {}],
  ["guide", "docs/legacy/a.md", { "kiln/legacy/__init__.py": "" }],
  ["record", "docs/v1/a.md", { "docs/v2/a.md": "" }],
  ["guide", "docs/v2/a.md", { "docs/v1/a.md": "" }],
  ["guide", "docs/v1/a.md", {}],
  ["record", "docs/v2/a.md", { "docs/a.md": "" }],
  ["guide", "docs/v2/a.md", { "docs/a.md": "", "pyproject.toml": manifest("kiln", '[tool.oven]\nversion = "9.0"\n') }],
  ["guide", "docs/v4/a.md", { "docs/a.md": "" }],
  ["record", "docs/v2/a.md", { "docs/a.md": "", "pyproject.toml": manifest("kiln"), "CHANGES.md": "## 3.0.1\n" }],
  ["guide", "docs/v1/a.md", { "docs/v2/a.md": "", "src/kiln/v1/__init__.py": "" }],
  ["record", "docs/v1/a.md", { "docs/v2/a.md": "", "server/api/routes/v1/__init__.py": "" }],
  ["guide", "tasks/v1/README.md", { "tasks/v2/a.md": "", "tasks/v1/run.py": "" }],
  ["record", "docs/2.4-notes.md", { "docs/2.4-notes.md": "# Kiln 2.4\n" }],
  ["guide", "docs/3.1-notes.md", { "docs/3.1-notes.md": "# Kiln 3.1\n" }],
  ["guide", "docs/oven-2.4.md", { "docs/oven-2.4.md": "# Oven 2.4\n", "docs/oven-2.5.md": "" }],
  ["guide", "docs/1.2-glazing.md", { "docs/1.2-glazing.md": "# 1.2 Glazing\n" }],
  ["record", "migration/2x_to_3x.md", { "migration/9x_to_10x.md": "" }],
  ["guide", "migration/9x_to_10x.md", { "migration/2x_to_3x.md": "" }],
  ["record", "upgrading/0.9.md", { "upgrading/0.10.md": "" }],
  ["guide", "docs/migrating-to-v2.md", {}],
  ["guide", "migration/oven-v2.md", { "migration/glaze-v3.md": "" }],
  ["guide", "migration/step-1.md", { "migration/step-2.md": "" }],
  ["guide", "api/v1.md", { "api/v2.md": "" }],

  ["plan", "rfcs/001.md", {}],
  ["plan", "ROADMAP.md", {}],
  ["plan", "kiln/docs/racks_plan_v2.md", {}],
  ["plan", "docs/design/racks.md", { "mkdocs.yml": "nav:\n  - index.md\n" }],
  ["guide", "docs/design/racks.md", { "mkdocs.yml": "nav:\n  - design/racks.md\n" }],
  ["guide", "docs/design/racks.md", { "docs/design/index.md": "```{toctree}\nracks\n```\n" }],
  ["guide", "docs/cli/plan.md", { "docs/index.rst": ".. toctree::\n\n   The plan command <cli/plan.md>\n" }],
  ["plan", "docs/design/racks.md", { "docs/index.md": "```{toctree}\nracks\n```\n" }],
  ["guide", "docs/racks.md", { "mkdocs.yml": "nav:\n  - index.md\n" }],
  ["guide", "docs/query-plan.md", {}],
  ["guide", ".claude/skills/write-plan/SKILL.md", {}],

  ["data", "kiln/skills/fire/SKILL.md", {}],
  ["data", "kiln/label.md", { "kiln/print.py": 'open("label.md")\n' }],
  ["data", "prompts/fire.md", { "main.py": 'open("prompts/fire.md")\n' }],
  ["data", "tests/data/a.md", {}],
  ["guide", "kiln/label.md", {}],
  ["guide", "kiln/templates/README.md", {}],
  ["guide", "docs/cli.md", { "docs/write.py": 'open("cli.md")\n' }],
  ["guide", "skills/fire/SKILL.md", {}],
])("a %s: %s with %j", (role, path, files) => {
  expect(roleOf(openRepo(scratchRepo({ ...KILN, [path]: "", ...files }).root), path).role).toBe(role);
});

test("where nothing says who owns the repo, no folder is a copy", () => {
  const repo = scratchRepo(code("libs/glaze", { LICENSE: "Copyright 2020 Bakers\n", "a.md": "" }));
  expect(roleOf(openRepo(repo.root), "libs/glaze/a.md").role).toBe("guide");
});
