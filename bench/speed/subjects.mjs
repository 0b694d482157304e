import { loadPreset } from "../../scripts/checkout.mjs";

/** @type {import("markdownlint").Rule} */
const trivial = {
  names: ["trivial"],
  description: "Makes the host read and parse each page, and does nothing",
  tags: ["bench"],
  parser: "micromark",
  function: () => {},
};

/**
 * The rules and config of `preset`, or of the `floor` that any custom rule pays.
 * @param {string} name
 */
export async function loadSubject(name) {
  return name === "preset" ? loadPreset() : { customRules: [trivial], config: { default: false, trivial: true } };
}
