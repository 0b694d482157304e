import { cite, code, didYouMean, folderOf, joinPath, nameOf, replace, safe } from "@internal/rule-kit";
import { inlineYaml } from "../block/write.ts";
import type { Assessment } from "../review.ts";
import type { Context } from "../schema/select.ts";
import { portWitnesses, testimony } from "./ports.ts";

export function checkPort({ page, repo, options, report, note }: Context, { data, soundValue, placeOf }: Assessment) {
  const port = soundValue("app_port");
  const at = placeOf(["app_port"])?.value;
  if (!at || typeof port !== "number" || (data.sdk ?? "docker") !== "docker") return;
  const witnesses = portWitnesses(page, repo, options);
  const against = witnesses.filter(({ ports }) => !ports.includes(port));
  if (against.length > 0) {
    const message = `\`app_port\` is ${port}, but the port is given as ${against.map(testimony).join(" and as ")}`;
    report(at, message, { fault: `port ${port} is not served`, subject: "app_port" });
  } else if (witnesses.length > 0) note(at, "checked", `port ${port} agrees with ${witnesses.map(cite).join(" ")}`);
  else note(at, "unknown", "no Dockerfile or manifest beside the card settles the port");
}

export function checkAppFile({ page, repo, report, note }: Context, { data, soundValue, placeOf }: Assessment) {
  const file = soundValue("app_file");
  const place = placeOf(["app_file"]);
  if (!place || typeof file !== "string" || file.trim() === "") return;
  const path = joinPath(page.folder, file);
  if (repo.isFile(path)) return note(place.value, "checked", `${code(file)} exists ${cite({ path })}`);
  if (data.app_build_command !== undefined || repo.kind(path) === "unknown") {
    return note(place.value, "unknown", `${code(file)} may be built, or lies outside the repo`);
  }
  // A card that is kept in a folder of its own is copied to the root when the Space is deployed.
  if (repo.isFile(joinPath(".", file))) return note(place.value, "unknown", `${code(file)} is at the root`);

  const files = [...repo.list(folderOf(path))].flatMap(([name, { kind }]) => (kind === "file" ? name : []));
  const asTyped = (name: string) => joinPath(folderOf(file), name);
  const [recased, ...others] = files.filter((name) => name.toLowerCase() === nameOf(path).toLowerCase()).map(asTyped);
  const hint = recased ? `; did you mean ${code(recased)}?` : didYouMean(nameOf(path), files);
  report(
    place.value,
    `\`app_file\` names ${code(file)}, but there is no such file ${cite({ path: code(path) })}${hint}`,
    {
      fault: "no such app file",
      fix:
        recased && others.length === 0 && place.editable ? safe(replace(place.value, inlineYaml(recased))) : undefined,
    },
  );
}

export function checkRetiredSettings({ report }: Context, { soundValue, placeOf }: Assessment) {
  const sdk = placeOf(["sdk"]);
  if (sdk && soundValue("sdk") === "streamlit") {
    report(sdk.value, "the Hub has deprecated the `streamlit` SDK; run Streamlit with `sdk: docker`", {
      fault: "deprecated SDK",
    });
  }
  const storage = placeOf(["suggested_storage"]);
  if (storage)
    report(storage.key, "the Hub ignores `suggested_storage`, as it no longer offers persistent storage", {
      fault: "retired key",
    });
}
