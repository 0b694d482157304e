/** Shades that people call by each of the Hub's names. Gray has no hue, so it needs none. */
const SHADES = {
  red: ["ff0000", "ef4444", "ff4500"],
  yellow: ["ffff00", "eab308", "ffa500"],
  green: ["008000", "22c55e", "14b8a6"],
  blue: ["0000ff", "3b82f6", "06b6d4"],
  indigo: ["4b0082", "6366f1", "4f46e5"],
  purple: ["800080", "a855f7"],
  pink: ["ffc0cb", "ec4899"],
};

export const COLOURS = [...Object.keys(SHADES), "gray"];

const HEX_COLOUR = /^#(?:([\da-f]{3})[\da-f]?|([\da-f]{6})(?:[\da-f]{2})?)$/i;
const LEAST_CHROMA = 0.12;
/** How many degrees of hue the whole way from black to white counts for. */
const LIGHTNESS_WEIGHT = 40;

/** The allowed name for a hex colour, or for the other spelling of gray. */
export function colourName(text: string): string | undefined {
  if (text.toLowerCase() === "grey") return "gray";
  const [, short, long] = HEX_COLOUR.exec(text) ?? [];
  const digits = long ?? short?.replace(/./g, "$&$&");
  if (!digits) return undefined;
  const colour = measure(digits);
  if (colour.chroma < LEAST_CHROMA) return "gray";
  const distances = Object.entries(SHADES).flatMap(([name, shades]) =>
    shades.map(measure).map(({ hue, lightness }) => {
      const turn = Math.abs(hue - colour.hue) % 360;
      const distance = Math.min(turn, 360 - turn) + LIGHTNESS_WEIGHT * Math.abs(lightness - colour.lightness);
      return { name, distance };
    }),
  );
  return distances.sort((a, b) => a.distance - b.distance)[0]?.name;
}

function measure(digits: string) {
  const [r = 0, g = 0, b = 0] = [...Buffer.from(digits, "hex")].map((channel) => channel / 255);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  return { hue, chroma: most - least, lightness: (most + least) / 2 };
}
