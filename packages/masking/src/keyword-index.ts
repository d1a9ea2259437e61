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

/** The classes of this many characters fit one small integer. */
const RECENT = 6;

/** `ending` is the classes of the keyword's last few characters, and `bits` covers as many. */
type Filed<Item> = { readonly keyword: string; readonly item: Item; readonly ending: number; readonly bits: number };

function file<Item>(keyword: string, item: Item): Filed<Item> {
  const last = [...keyword.slice(-RECENT)];
  const ending = last.reduce((so, character) => (so << BITS) | classAt(character, 0), 0);
  return { keyword, item, ending, bits: (1 << (BITS * last.length)) - 1 };
}

/**
 * Gives a function that finds the items which have a keyword in a text, or undefined if there are none. Case makes no
 * difference, any digit stands for any other, and so does rare punctuation.
 */
export function indexByKeyword<Item extends { readonly keywords: readonly string[] }>(items: readonly Item[]) {
  const bucketAt = new Uint16Array(SLOTS);
  const buckets: Filed<Item>[][] = [[]];
  for (const item of items) {
    for (const keyword of item.keywords) {
      for (const slot of slotsOf(keyword)) {
        bucketAt[slot] ||= buckets.push([]) - 1;
        buckets[bucketAt[slot]]?.push(file(keyword, item));
      }
    }
  }

  // The bundler turns a module's constants into variables, which the loop below would read anew for each character.
  const [classes, step, lastSlot, allRecent] = [CLASSES, BITS, SLOTS - 1, (1 << (BITS * RECENT)) - 1];
  // V8 has many kinds of string, and would look the method up for each character.
  const { charCodeAt } = String.prototype;

  return (text: string): Set<Item> | undefined => {
    let found: Set<Item> | undefined;
    for (let at = 0, recent = 0, { length } = text; at < length; at++) {
      recent = ((recent << step) | (classes[charCodeAt.call(text, at) & 127] as number)) & allRecent;
      const bucket = bucketAt[recent & lastSlot] as number;
      if (bucket === 0) continue;
      for (const { keyword, item, ending, bits } of buckets[bucket] as Filed<Item>[]) {
        if ((recent & bits) === ending && endsAt(text, at + 1, keyword)) found = (found ?? new Set()).add(item);
      }
    }
    return found;
  };
}
