/**
 * Stands for one character of a secret. It is rare in honest text, and means nothing to a shell, a glob, a path or a
 * URL. An agent can send it too, so only `MaskedCall.masked` tells which arguments hold a real mask.
 */
export const MASK_CHARACTER = "▒";

/** Everything but white space, control characters and ASCII punctuation. */
const COVERED = /[^\s\p{Cc}!-/:-@[-`{-~]+/gu;

const cover = (run: string): string => MASK_CHARACTER.repeat(run.length);

/** Keeps the secret's length, punctuation and spacing. */
export const maskWords = (secret: string): string => secret.replace(COVERED, cover);

/** Masks a field's whole value. One that is nothing but punctuation would stay readable, so it loses that too. */
export function mask(secret: string): string {
  const masked = maskWords(secret);
  return masked === secret ? secret.replace(/\S+/g, cover) : masked;
}

/** Payloads that the first release stored have masks of the form `[masked:N]`. */
const MASKS = new RegExp(String.raw`${MASK_CHARACTER}|\[masked:\d+\]`);

/** Whether a value holds a mask, or text that looks like one. */
export const looksMasked = (value: unknown): boolean => MASKS.test(JSON.stringify(value));
