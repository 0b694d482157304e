/** Ends a command with a message for the user, and no stack trace. */
export class Refusal extends Error {}
