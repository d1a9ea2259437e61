import { eachLine, type Frame, readBundle } from "@gatehouse/ledger/bundle";
import { type Line, readLine } from "@gatehouse/ledger/line";

/** One check or report on a bundle. Several can share a single pass over it. */
export type Examiner = {
  /** A block's frame comes before its entries. */
  frame?(frame: Frame): void;
  /** `line` is undefined when the text is not an entry. */
  entry?(line: Line | undefined, index: number, text: string): void;
};

export function walk(chunks: Parameters<typeof readBundle>[0], examiners: readonly Examiner[]): Promise<void> {
  const readers = examiners.flatMap((examiner) => examiner.entry ?? []);
  return readBundle(chunks, (frame) => {
    for (const examiner of examiners) examiner.frame?.(frame);
    if (frame.type !== "block" || readers.length === 0) return;
    eachLine(frame, (text, payload, offset) => {
      const line = readLine(text, payload);
      for (const read of readers) read(line, frame.first + offset, text);
    });
  });
}
