import {
  cite,
  foundValue,
  joinPath,
  listOf,
  type Page,
  type PortMention,
  parseYaml,
  portsInDockerfile,
  query,
  type Repo,
  valueAt,
} from "@internal/rule-kit";
import type { FrontMatterOptions } from "../options.ts";

export const HUB_DEFAULT_PORT = 7860;

/** A file beside the card that names the ports which the Space may serve. */
export interface PortWitness {
  readonly path: string;
  readonly line: number;
  readonly ports: readonly number[];
}

export function portWitnesses(page: Page, repo: Repo, { dockerfiles, manifests }: FrontMatterOptions): PortWitness[] {
  if (!page.located) return [];
  const existing = (names: readonly string[]) =>
    names.map((name) => joinPath(page.folder, name)).filter((path) => repo.isFile(path));
  return [
    ...existing(dockerfiles)
      .slice(0, 1)
      .flatMap((path) => witnessIn(repo, path, "Dockerfile")),
    ...existing(manifests).flatMap((path) => witnessIn(repo, path, "manifest")),
  ];
}

const witnessIn = query("ports in a file", (repo, path: string, format: "Dockerfile" | "manifest") => {
  const text = foundValue(repo.readTracked(path)) ?? "";
  return witness(path, format === "Dockerfile" ? portsInDockerfile(text) : portsInManifest(text));
});

/** The one port that every witness allows. */
export function agreedPort(witnesses: readonly PortWitness[]): number | undefined {
  const agreed = witnesses[0]?.ports.filter((port) => witnesses.every(({ ports }) => ports.includes(port)));
  return agreed?.length === 1 ? agreed[0] : undefined;
}

/** `8000 (Dockerfile:12)` */
export const testimony = (witness: PortWitness): string => `${listOf(witness.ports.map(String))} ${cite(witness)}`;

function witness(path: string, mentions: readonly PortMention[]): PortWitness[] {
  const ports = mentions.flatMap(({ port }) => port ?? []);
  const [first] = mentions;
  return first && ports.length === mentions.length ? [{ path, line: first.line, ports: [...new Set(ports)] }] : [];
}

const PORT_LINE = /^["']?port["']?[ \t]*:/;

function portsInManifest(text: string): PortMention[] {
  const lines = text.split("\n");
  const index = lines.findIndex((line) => PORT_LINE.test(line));
  if (index < 0) return [];
  // That line alone: a manifest can be long, and a fault elsewhere in it is not the card's.
  const parsed = parseYaml(lines[index] ?? "");
  const port = "value" in parsed ? Number(valueAt(parsed.value, ["port"])) : 0;
  return Number.isInteger(port) && port > 0 ? [{ port, line: index + 1 }] : [];
}
