const AGENT_PAGE =
  /(?:^|\/)(?:agents?(?:\.override)?|claude|gemini|skill|copilot-instructions)\.md$|\.(?:instructions|prompt|agent)\.md$/i;
/** Where coding agents look for instructions: `.claude/skills/`, `.cursor/rules/`, `.clinerules/`. */
const AGENT_FOLDER = /(?:^|\/)\.(?:[\w-]+\/(?:skills|agents|commands|rules|instructions|prompts|steering)|\w+rules)\//i;
/** Installed packages and second checkouts bring instructions of their own. */
const NOT_OURS = /(?:^|\/)(?:site-packages|node_modules|\.?worktrees|\.cache|\.git)\//;
const SKILL_NAME = /(?<=(?:^|\/)skills\/)[^/]+\//i;

export const isForAgents = (path: string): boolean =>
  (AGENT_PAGE.test(path) || AGENT_FOLDER.test(path)) && !NOT_OURS.test(path);

/**
 * The folders of a path, and its name without the extension. A skill or a command is named after its task, which may
 * be to write a changelog or a plan, so those names are left out.
 */
export function namesIn(path: string): { folders: string[]; stem: string } {
  const task = AGENT_FOLDER.exec(path);
  const folders = (task ? path.slice(0, task.index + 1) : path).replace(SKILL_NAME, "").split("/");
  return { stem: (folders.pop() ?? "").replace(/\.\w+$/, ""), folders };
}
