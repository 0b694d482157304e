import { code, defineRule, option, PROSE_FORMATS } from "@internal/rule-kit";
import { givenUpTools } from "../tools/given-up.ts";
import { lessonsOn } from "../tools/lesson.ts";
import { mayTeach } from "../tools/stance.ts";
import { Tool, toolFields } from "../tools/tool.ts";

const deprecatedFor = (replacement: string) => ({
  spellings: [],
  reason: "setuptools has deprecated it",
  replacement,
  package: undefined,
});

const WITHDRAWN_TOOLS = {
  easy_install: deprecatedFor("pip"),
  "setup.py install": deprecatedFor("pip install"),
  "setup.py develop": deprecatedFor("pip install"),
};

export const discouragedTool = defineRule({
  name: "discouraged-tool",
  tags: ["wording"],
  formats: PROSE_FORMATS,
  description: "No page teaches a discouraged tool",
  options: {
    tools: option.named("The tools to steer readers away from, by name.", option.object(toolFields), WITHDRAWN_TOOLS),
    marked: option.boolean(
      "Whether the commands and classes that the source or docs mark as deprecated count too.",
      true,
    ),
  },
  defersTo: ["python-deprecated"],
  check({ page, repo, options, report, note }) {
    const configured = Object.entries(options.tools);
    const spellings = new Set(configured.flatMap(([name, { spellings }]) => [name, ...spellings]));
    const marked = (options.marked && mayTeach(page) ? givenUpTools(repo) : [])
      .filter(
        ({ name, path }) =>
          path !== page.path && !spellings.has(name) && page.lines.some((line) => line.includes(name)),
      )
      .map((tool) => [tool.name, tool] as const);

    for (const [name, given] of [...configured, ...marked]) {
      const tool = Tool.of(name, given);
      const mentions = tool.mentionsOn(page, repo);
      if (mentions.length === 0) continue;

      const { reason, replacement } = given;
      const advice = replacement
        ? `teach ${code(replacement)} instead, or open with a warning that points to it`
        : "open with a warning";
      for (const { kind, mention, excuse } of lessonsOn(page, tool, mentions)) {
        if (excuse) note(mention.at, "checked", `${code(name)} is shown, but ${excuse}`);
        else
          report(mention.at, `This ${kind} teaches ${code(name)}, but ${reason.replace(/\s+/g, " ")}; ${advice}`, {
            fault: `${kind} teaches it`,
            subject: name,
          });
      }
    }
  },
});
