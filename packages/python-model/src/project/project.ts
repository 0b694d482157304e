import type { Place } from "../answer.ts";

/** Names that a project declares. `complete` is false when its build computes some of them. */
export interface Declared<T = Place> {
  readonly entries: ReadonlyMap<string, T>;
  readonly complete: boolean;
  /** The table that lists them, or the file that has no such table. */
  readonly place: Place;
}

export interface Script {
  /** `package.module:function` */
  readonly target: string;
  readonly place: Place;
}

export interface Unread {
  readonly place: Place;
  /** A clause that follows the file's name: "does not parse". */
  readonly why: string;
  /** It is a template for a build file, and was never meant to parse. */
  readonly isTemplate: boolean;
}

/** One distribution: a folder with a `pyproject.toml`, `setup.py` or `setup.cfg`. */
export interface Project {
  readonly folder: string;
  /** The distribution's name as written. */
  readonly name: string | undefined;
  /** The file that declares it. */
  readonly place: Place;
  readonly extras: Declared;
  /** Dependency groups: PEP 735's, Poetry's, and uv's older `dev-dependencies`. */
  readonly groups: Declared;
  /** The groups that are declared only in one tool's own table, which other installers do not read. */
  readonly toolGroups: ReadonlyMap<string, "poetry" | "pdm" | "uv">;
  readonly scripts: Declared<Script>;
  /** The versions of Python that it accepts, as written: by PEP 440, or in Poetry's own notation. */
  readonly python: { readonly range: string; readonly place: Place } | undefined;
  /** Its own version, if a build file gives it as a literal. */
  readonly version: { readonly text: string; readonly place: Place } | undefined;
  /** Its first build file that cannot be read or does not parse. What that file would declare is not known. */
  readonly unread: Unread | undefined;
  /** Home page, repository and the like. */
  readonly urls: readonly string[];
  /** Whether its build makes extension modules, which have no Python source. */
  readonly compiled: boolean;
  /** What it installs: each dotted import name, and its folder or its file without `.py`. */
  readonly packages: ReadonlyMap<string, string>;
}

/** What one build file says. Paths are relative to the project. */
export interface Manifest
  extends Partial<
    Pick<
      Project,
      "name" | "extras" | "groups" | "toolGroups" | "scripts" | "python" | "version" | "urls" | "compiled" | "unread"
    >
  > {
  readonly place: Place;
  /** Dotted names and their folders. The name "" maps a folder of top-level packages. */
  readonly packageDirs?: readonly (readonly [name: string, path: string])[];
  /** Dotted names of packages and modules, to be looked for in those folders. */
  readonly packageNames?: readonly string[];
}

/** A build file that could declare anything. */
export function unreadManifest(place: Place, why: string, text = ""): Manifest {
  const open = { entries: new Map(), complete: false, place: { path: place.path } };
  const isTemplate = /\{\{|\{%|<%|\$\{|^\$\w/m.test(text) || place.path.includes("{{");
  return { place: open.place, extras: open, scripts: open, unread: { place, why, isTemplate } };
}

/** Names of distributions, extras and groups compare in this form (PEP 503, 685, 735). */
export const normalizeName = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");
