// Parsers for the values of options.
import { InvalidArgumentError } from "@commander-js/extra-typings";
import { type Malformation, malformationOf } from "@gatehouse/protocol/json-text";
import type { JsonObject } from "@gatehouse/protocol/wire";
import ms, { type StringValue } from "ms";

const DATE = /^\d{4}-\d\d-\d\d/;
const ZONED = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

/** A date is midnight UTC. A time needs its zone. A duration counts from now, in the given direction. */
function time(text: string, direction: 1 | -1): string {
  const day = ZONED.exec(text)?.[1];
  const durationMs = DATE.test(text) || !/^\d.*[a-z]$/i.test(text) ? undefined : ms(text as StringValue);
  const date = new Date(day ? text : Date.now() + direction * (durationMs ?? Number.NaN));
  // Date reads 30 February as 2 March.
  if (Number.isNaN(date.getTime()) || (day && !new Date(day).toISOString().startsWith(day))) {
    throw new InvalidArgumentError(
      "Give a date (2027-03-01), a time with its zone (2027-03-01T09:00Z) or a duration (7d).",
    );
  }
  return date.toISOString();
}

export const pastTime = (text: string): string => time(text, -1);
export const futureTime = (text: string): string => time(text, 1);

export function count(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

/** With a `malformation`, the value is not all that the text says, and the call is `invalid_request`. */
export type JsonText = { text: string; value: JsonObject; malformation: Malformation | undefined };

export function jsonObject(text: string): JsonText {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${(error as Error).message}.`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return { text, value: value as JsonObject, malformation: malformationOf(text) };
  }
  throw new InvalidArgumentError(`Give a JSON object, such as '{"path":"/srv/a"}'.`);
}
