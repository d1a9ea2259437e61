// Nearly every text holds no secret, and one pass over it must show that. A regular expression of the several hundred
// keywords takes several times as long as this table.

const BITS = 5;
const WINDOW = 3;
const SLOTS = 2 ** (BITS * WINDOW);

/** A character's class in five bits. Each letter has its own, in either case, and all digits share one. */
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return "abcdefghijklmnopqrstuvwxyz0._- ".indexOf(/\d/.test(character) ? "0" : character) + 1;
});

const classAt = (text: string, at: number): number => CLASSES[text.charCodeAt(at) & 127] as number;

const advance = (slot: number, next: number): number => ((slot << BITS) | next) & (SLOTS - 1);

function endsAt(text: string, end: number, keyword: string): boolean {
  if (end < keyword.length) return false;
  for (let back = 1; back <= keyword.length; back++) {
    if (classAt(text, end - back) !== classAt(keyword, keyword.length - back)) return false;
  }
  return true;
}

/** A keyword is filed under its last three characters. One of two characters can follow any other. */
function slotsOf(keyword: string): number[] {
  if (keyword.length < WINDOW - 1) throw new Error(`The keyword "${keyword}" is too short to be indexed.`);
  const slot = [...keyword].reduce((so, character) => advance(so, classAt(character, 0)), 0);
  return keyword.length >= WINDOW ? [slot] : Array.from({ length: 32 }, (_, first) => slot | (first << (2 * BITS)));
}

/**
 * Gives a function that finds the items which have a keyword in a text, or undefined if there are none. Case makes no
 * difference, any digit stands for any other, and so does rare punctuation.
 */
export function indexByKeyword<Item extends { readonly keywords: readonly string[] }>(items: readonly Item[]) {
  const bucketAt = new Uint16Array(SLOTS);
  const buckets: { keyword: string; item: Item }[][] = [[]];
  for (const item of items) {
    for (const keyword of item.keywords) {
      for (const slot of slotsOf(keyword)) {
        bucketAt[slot] ||= buckets.push([]) - 1;
        buckets[bucketAt[slot]]?.push({ keyword, item });
      }
    }
  }

  // The bundler turns a module's constants into variables, which the loop below would read anew for each character.
  const [classes, bits, lastSlot] = [CLASSES, BITS, SLOTS - 1];

  return (text: string): Set<Item> | undefined => {
    let found: Set<Item> | undefined;
    for (let at = 0, slot = 0; at < text.length; at++) {
      slot = ((slot << bits) | (classes[text.charCodeAt(at) & 127] as number)) & lastSlot;
      const bucket = bucketAt[slot] as number;
      if (bucket === 0) continue;
      for (const { keyword, item } of buckets[bucket] ?? []) {
        if (endsAt(text, at + 1, keyword)) found = (found ?? new Set()).add(item);
      }
    }
    return found;
  };
}
