import { COLOURS } from "../space/colours.ts";
import { each, flag, list, mapping, matching, oneOrMore, orEmpty, text } from "./shapes.ts";

const HARDWARE = `cpu-basic cpu-upgrade cpu-performance cpu-xl sprx8 zero-a10g inf2x6 t4-small t4-medium l4x1 l4x4
  l40sx1 l40sx4 l40sx8 a10g-small a10g-large a10g-largex2 a10g-largex4 a100-large a100x4 a100x8 h200 h200x2 h200x4
  h200x8 rtx-pro-6000 rtx-pro-6000x2 rtx-pro-6000x4 rtx-pro-6000x8`.split(/\s+/);

const upTo = (maximum: number) => ({
  type: "integer",
  minimum: 1,
  maximum,
  must: `be a whole number from 1 to ${maximum}`,
});

/** The Hub takes a version that YAML has read as a number. Whether that lost a digit is a matter for advice. */
const version = (pattern: RegExp, must: string) => ({ ...matching(pattern, must), type: ["string", "number"] });

const license = oneOrMore({
  pattern: "^\\P{Lu}*$",
  must: "be one of the Hub's lower-case identifiers",
  mend: "licence",
});

/** After the Hub's "Spaces Configuration Reference" and the types of @huggingface/hub 2.17. It requires no key. */
export const SPACE = mapping({
  ...each("title app_file app_build_command thumbnail", text),
  // The Hub's own test is not published, so this passes whatever has an emoji in it: flags and keycaps too.
  emoji: matching(/\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20E3/u, "be an emoji character"),
  ...each("colorFrom colorTo", { enum: COLOURS, mend: "colour" }),
  sdk: { enum: ["gradio", "docker", "static", "streamlit"] },
  sdk_version: version(/^[vV]?\d(?!.*\.[xX]$)[\w.+-]*$/, "be one exact version"),
  python_version: version(/^3\.\d+(?:\.\d+)?$/, "be a version such as `3.12` or `3.12.4`"),
  app_port: upTo(65_535),
  base_path: { ...matching(/^\//, "start with `/`"), mend: "path" },
  short_description: { ...text, maxLength: 60 },
  header: { enum: ["mini", "default"] },
  ...each("fullWidth pinned disable_embedding hf_oauth", flag),
  suggested_hardware: { enum: HARDWARE },
  suggested_storage: {},
  ...each("models datasets tags preload_from_hub hf_oauth_scopes", orEmpty(list(text))),
  hf_oauth_expiration_minutes: upTo(43_200),
  hf_oauth_authorized_org: oneOrMore(text),
  startup_duration_timeout: matching(
    /^(?:\d+(?:\.\d+)? ?[smhdSMHD][A-Za-z]{0,6} ?){1,4}$/,
    "be a duration such as `30m` or `1h`",
  ),
  custom_headers: {
    ...mapping(each("cross-origin-embedder-policy cross-origin-opener-policy cross-origin-resource-policy", {})),
    // The value is checked under a miscased name too, so that one `--fix` mends both.
    allOf: [
      {
        patternProperties: {
          "-(?:[Ee]mbedder|EMBEDDER)-": { enum: ["unsafe-none", "require-corp", "credentialless"] },
          "-(?:[Oo]pener|OPENER)-": { enum: ["same-origin", "same-origin-allow-popups", "unsafe-none"] },
          "-(?:[Rr]esource|RESOURCE)-": { enum: ["same-site", "same-origin", "cross-origin"] },
        },
      },
    ],
    additionalProperties: false,
  },
  license,
});

const result = mapping(
  {
    task: mapping(each("type name", text), ["type"]),
    dataset: mapping(each("type name config split revision", text), ["type", "name"]),
    metrics: list(mapping(each("type name config", text), ["type", "value"])),
  },
  ["task", "metrics"],
);

/** A model's or a data set's card, after `modelcard.md` and `datasetcard.md` in the Hub's docs, and its refusals. */
export const REPO = mapping({
  license,
  language: orEmpty(
    oneOrMore(matching(/^(?:[a-z]{2,3}|code|multilingual)$/, "be a lower-case ISO 639 code, `code` or `multilingual`")),
  ),
  datasets: orEmpty(oneOrMore(matching(/^(?!\w+:\/\/)\S+$/, "be a data set's id, such as `owner/name`"))),
  base_model: orEmpty(oneOrMore(matching(/^\w[\w.-]*(?:\/[\w.-]+)?$/, "be a model's id, such as `owner/name`"))),
  base_model_relation: orEmpty({ enum: ["adapter", "merge", "quantized", "finetune"] }),
  ...each("pipeline_tag library_name license_name license_link", orEmpty(text)),
  "model-index": orEmpty(list(mapping({ name: text, results: list(result) }, ["name"]))),
  // Older cards list only the names.
  configs: { items: { required: ["config_name"] } },
});
