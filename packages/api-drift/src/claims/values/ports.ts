import {
  absent,
  type Claim,
  cite,
  claim,
  code,
  folderOf,
  found,
  foundValue,
  joinPath,
  listOf,
  type Page,
  portsInDockerfile,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { isCode } from "../../evidence/file-names.ts";
import { folderOfImage } from "../../evidence/images.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { type ContainerRun, containerRunOf, imageBuildOf } from "../../languages/shell/containers.ts";
import { hasFlag, partOf, type ShellCommand, valuesOf, type Word } from "../../languages/shell/index.ts";
import type { Reading } from "./default-claim.ts";

const BUILT: Reading = { kind: "port of a built image", basis: "form" };
const NAMESAKE: Reading = { kind: "port of a project's image", basis: "inferred" };

const portsOf = query("ports of an image", (repo, path: string) =>
  portsInDockerfile(foundValue(repo.read(path)) ?? ""),
);

/** A file of code under the folder that has the number, and so may serve that port too. */
const fileWithPort = query("file with a port", (repo, folder: string, port: string) => {
  const number = new RegExp(`(?<![\\d.])${port}(?!\\d)`);
  const mayServe = (path: string) => isCode(path) || /\.conf$|Dockerfile/.test(path);
  return repo.filesUnder(folder).find((path) => mayServe(path) && number.test(foundValue(repo.read(path)) ?? ""));
});

/** The container ports that `docker run` publishes, for images that are built from this repo. */
export function portClaims(page: Page, repo: Repo): Claim[] {
  if (!page.flow.some(({ content }) => /\b(?:docker|podman) (?:container )?run /.test(content.text))) return [];
  /** The Dockerfile of each image that the page has built so far, where that is known. */
  const built = new Map<string, string | undefined>();
  return commandsOf(page, repo).flatMap((command) => {
    const build = imageBuildOf(command);
    for (const tag of build?.tags ?? []) built.set(untagged(tag), dockerfileBuiltBy(command, repo));
    const run = containerRunOf(command);
    const ports = run ? valuesOf(run.flags, "-p", "--publish").flatMap(containerPort) : [];
    if (!run?.image || ports.length === 0) return [];
    const name = untagged(run.image);
    const dockerfile = built.has(name) ? built.get(name) : dockerfileNamed(name, repo);
    return dockerfile === undefined ? [] : portClaim(built.has(name) ? BUILT : NAMESAKE, run, ports, dockerfile, repo);
  });
}

const untagged = ({ value }: Word) => value.replace(/:latest$/, "");

function containerPort(mapping: Word): Word[] {
  const match = /(?<=^|:)\d{1,5}(?=(?:\/tcp)?$)/.exec(mapping.value);
  return match ? [partOf(mapping, match.index, match.index + match[0].length)] : [];
}

function dockerfileBuiltBy(command: ShellCommand, repo: Repo): string | undefined {
  const { file, context, isVaried } = imageBuildOf(command) ?? {};
  if (!context || isVaried || command.directory.kind !== "repo") return undefined;
  const path = file?.value ?? `${context.value}/Dockerfile`;
  return command.directory.paths.map((folder) => joinPath(folder, path)).find((at) => repo.isFile(at));
}

/** An image that bears a project's name is built from that project's Dockerfile, if it has just one. Another tag may be another build. */
function dockerfileNamed(image: string, repo: Repo): string | undefined {
  const folder = image.includes(":") ? undefined : folderOfImage(repo, image);
  const [only, other] =
    folder === undefined ? [] : repo.filesUnder(folder).filter((path) => /Dockerfile[^/]*$/.test(path));
  return other ? undefined : only;
}

function portClaim(
  reading: Reading,
  run: ContainerRun,
  published: readonly Word[],
  path: string,
  repo: Repo,
): Claim | never[] {
  const mentions = portsOf(repo, path);
  const served = [...new Set(mentions.map(({ port }) => String(port)))];
  const place = { path, line: mentions[0]?.line };
  // A further port may be for a debugger or a second server.
  const right = published.find(({ value }) => served.includes(value));
  const port = right ?? published[0];
  if (!port || mentions.length === 0 || mentions.some((mention) => mention.port === undefined)) return [];
  const setsPort = valuesOf(run.flags, "-e", "--env").some(
    ({ value }) => /PORT/i.test(value) || published.some((each) => value.includes(each.value)),
  );
  const mayMove = setsPort || run.arguments.length > 0 || hasFlag(run.flags, "--entrypoint", "--env-file");
  return claim({
    ...reading,
    at: port.span,
    answer: right ? found({ place }) : mayMove ? unknown("the command may set another port") : absent({ place }),
    rival() {
      const lines = foundValue(repo.read(path))?.split("\n") ?? [];
      const isOnlyDeclared = mentions.some(({ line }) => /^\s*EXPOSE/i.test(lines[line - 1] ?? ""));
      const file = isOnlyDeclared ? fileWithPort(repo, folderOf(path), port.value) : undefined;
      return file && `the image's code has that number ${cite({ path: file })}`;
    },
    describe: () => ({
      message: `${code(run.image?.value ?? "")} serves port ${listOf(served)}, not ${port.value}`,
      fault: `no port of ${path}`,
    }),
  });
}
