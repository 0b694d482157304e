import { channel } from "node:diagnostics_channel";
import { type Answer, unknown } from "../answer.ts";

// Rules use no network. Under `--online` the command listens here, asks the Hub between two lints, and then answers.

export interface HubName {
  /** `subdomain` is a Space by its address, such as `acme-demo` for `acme-demo.hf.space`. */
  readonly kind: "model" | "dataset" | "space" | "subdomain";
  readonly id: string;
}

/** A public repo, with the id that it has today. Only a Space has a stage. */
export type HubAnswer = Answer<{ readonly id: string; readonly stage?: string | undefined }>;

interface Question {
  readonly name: HubName;
  answer: HubAnswer;
}

// A named channel is the same for every copy of the kit, and no option or comment can reach it.
const questions = channel("markdownlint-preset-openenv:hub");

export const isOnline = (): boolean => questions.hasSubscribers;

/** Never call it inside a query or another cache: the answer is not among the recorded reads. */
export function onHub(name: HubName): HubAnswer {
  const question: Question = { name, answer: unknown("it needs `--online`") };
  questions.publish(question);
  return question.answer;
}

/** Answers the rules' questions until the function that it returns is called. */
export function answerForHub(answer: (name: HubName) => HubAnswer): () => void {
  const hear = (question: unknown) => {
    (question as Question).answer = answer((question as Question).name);
  };
  questions.subscribe(hear);
  return () => void questions.unsubscribe(hear);
}

/** One part of an id, by the Hub's rule for names. It cannot be `..`, and needs no escaping in a URL. */
const NAME = /^(?!.*(?:--|\.\.|\.git$))\w(?:[\w.-]{0,94}\w)?$/;

export function isHubName({ kind, id }: HubName): boolean {
  const parts = id.split("/");
  return parts.length === (kind === "subdomain" ? 1 : 2) && parts.every((part) => NAME.test(part));
}
