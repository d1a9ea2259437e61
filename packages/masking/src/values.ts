// What a value's own look says about it.
import type { Suspicion } from "./names.ts";

/** Enough of a value to judge it by. */
const SAMPLE = 256;
const CHANGE_OF_CLASS = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;
const CAMEL_CASE = /^[A-Z]{0,4}[a-z]{2,15}(?:[A-Z]{1,4}[a-z]{2,15})*[A-Z]{0,4}$|^[A-Z]{1,15}$/;

/** Random text changes often between small letters, capitals and digits, or has long runs of letters that spell no words. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, SAMPLE);
  if (sample.length < 8 || /\s/.test(sample.trimEnd())) return false;
  const changes = sample.match(CHANGE_OF_CLASS)?.length ?? 0;
  if (/\d/.test(sample) && changes >= Math.max(2, sample.length / 6)) return true;
  const isGibberish = (run: string) =>
    /\d/.test(run) ? /[A-Za-z]\d+[A-Za-z]/.test(run) : !CAMEL_CASE.test(run) || changes > sample.length / 4;
  return sample.match(/[A-Za-z\d]{12,}/g)?.some(isGibberish) ?? false;
}

export const isHashOrUuid = (value: string): boolean =>
  /^(?:[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i.test(value);

/** A currency's symbol, a wallet's address, a path or an ARN: the object of a call, which an approver must see. */
const NAMES_SOMETHING = /^(?:[a-z]{0,2}[A-Z]{2,6}$|0x[\da-fA-F]{40}$|arn:)/;
const isPath = (value: string): boolean => /^[\w.~-]*\/[\w./-]*$/.test(value) && !looksRandom(value);

export function isSecret(value: string, suspicion: Suspicion): boolean {
  if (value === "" || suspicion === "sure") return value !== "";
  if (suspicion === "likely") return !NAMES_SOMETHING.test(value) && !isPath(value);
  if (suspicion === "remote" && (isHashOrUuid(value) || /[/:]|\.[a-z]{2,5}$/.test(value))) return false;
  return looksRandom(value);
}
