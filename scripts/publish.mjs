// npm run release:publish: publishes each tarball whose version npm lacks, and tags it. After a failure, run it again.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, packages, root } from "./set-up.mjs";

const published = packages.filter((folder) => !manifestOf(folder).private);
const options = { cwd: root, shell: process.platform === "win32" };

/** @param {string[]} args */
const npm = (...args) => execFileSync("npm", args, { ...options, stdio: "inherit" });

// npm accepts provenance only from the repo that the manifest names.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) {
  const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  for (const directory of published) {
    const manifest = {
      ...manifestOf(directory),
      repository: { type: "git", url: `git+${url}.git`, directory },
      homepage: `${url}#readme`,
      bugs: { url: `${url}/issues` },
    };
    writeFileSync(join(root, directory, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  }
}

npm("run", "pack");
for (const { name, version } of published.map(manifestOf)) {
  const { stdout } = spawnSync("npm", ["view", `${name}@${version}`, "version"], { ...options, encoding: "utf8" });
  if (stdout.trim() !== version) npm("publish", `./dist/${name}-${version}.tgz`);
}
// The changesets action reads this output for the tags to push.
npm("exec", "--no", "changeset", "tag");
