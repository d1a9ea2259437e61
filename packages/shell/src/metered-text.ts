import { spend, type Work } from "./work.ts";

const WORK_PER_READ = 6;
const WORK_PER_SYNTAX_CHARACTER = 120;
const WORK_BY_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) =>
  /[$`"\\(){}[\]*?;|&\n]/.test(String.fromCharCode(code)) ? WORK_PER_SYNTAX_CHARACTER : WORK_PER_READ,
);
/** The parser takes a slice for each token, so this stands for the token's objects too. */
const WORK_PER_SLICE = 300;

/**
 * Text that charges for being read. The shell parser has no budget of its own and rereads nested text, so no bound on
 * length alone lets a long here-document through and keeps a short, deeply nested line out.
 */
class MeteredText extends String {
  readonly #text: string;
  readonly #work: Work;

  constructor(text: string, work: Work) {
    super(text);
    this.#text = text;
    this.#work = work;
  }

  override charCodeAt(index: number): number {
    const code = this.#text.charCodeAt(index);
    spend(this.#work, code < 128 ? (WORK_BY_CHARACTER[code] as number) : WORK_PER_READ);
    return code;
  }

  override slice(start?: number, end?: number): string {
    const slice = this.#text.slice(start, end);
    spend(this.#work, WORK_PER_SLICE + slice.length);
    return slice;
  }

  override startsWith(search: string, position?: number): boolean {
    spend(this.#work, WORK_PER_READ + search.length);
    return this.#text.startsWith(search, position);
  }

  override indexOf(search: string, from = 0): number {
    const found = this.#text.indexOf(search, from);
    spend(this.#work, WORK_PER_READ + Math.max(0, (found < 0 ? this.#text.length : found) - from));
    return found;
  }

  override lastIndexOf(search: string, from = this.#text.length): number {
    const found = this.#text.lastIndexOf(search, from);
    spend(this.#work, WORK_PER_READ + from - found);
    return found;
  }
}

export const metered = (text: string, work: Work): string => new MeteredText(text, work) as unknown as string;
