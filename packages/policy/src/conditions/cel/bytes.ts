// The library keeps only the low byte of each character in a bytes literal, and turns bytes that are not UTF-8 into �.
import { celEnvironment } from "./library.ts";

/** The value of a literal such as `b"é\xff"`, in which a character stands for its UTF-8 and an escape for one byte. */
export function bytesOfLiteral(source: string): Uint8Array {
  const escaped = source.replace(/[^\0-\x7f]+/g, (text) => Buffer.from(text).toString("hex").replace(/../g, "\\x$&"));
  return celEnvironment().parse(escaped).ast.args as Uint8Array;
}

export function textOfBytes(bytes: Uint8Array): string | undefined {
  const text = Buffer.from(bytes).toString();
  return Buffer.from(text).equals(bytes) ? text : undefined;
}
