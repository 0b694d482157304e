import { type Route, UNREAD } from "@internal/python-model";

const PARAMETER = /\{[^{}]*\}|<[^<>]*>/;

/** From here on, a declared path may match any number of segments. */
const REST = /\0|\{\w+:path\}|<path:\w+>/;

const segmentsOf = (path: string) => path.replace(/\/$/, "").split("/");

/** Whether a route's path has the shape of a request's, with or without a final slash. */
export function fits(declared: string, path: string): boolean {
  const [wanted, given] = [segmentsOf(declared), segmentsOf(path)];
  const rest = wanted.findIndex((segment) => REST.test(segment));
  if (rest < 0 && wanted.length !== given.length) return false;
  return wanted.slice(0, rest < 0 ? undefined : rest + 1).every((segment, index) => {
    const actual = given[index] ?? "";
    const [start = "", ...others] = segment.split(index === rest ? /[\0{<]/ : PARAMETER);
    return actual.includes(UNREAD) || (others.length === 0 ? segment === actual : actual.startsWith(start));
  });
}

/** A WebSocket starts as a GET. Servers and middleware answer HEAD and OPTIONS by themselves. */
export function takes({ methods }: Route, method: string | undefined): boolean {
  if (!methods || !method || method === "HEAD" || method === "OPTIONS") return true;
  return methods.includes(method) || (method === "GET" && methods.includes("WS"));
}
