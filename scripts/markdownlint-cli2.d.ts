// markdownlint-cli2 ships no types. This is the part that the scripts call.
declare module "markdownlint-cli2-next" {
  export function main(parameters: object): Promise<number>;
}
