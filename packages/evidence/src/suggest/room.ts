// Agents choose their actions and arguments, so all that is remembered of them draws on one allowance of memory.

/** In bytes, roughly. */
export type Room = { left: number };

export const openRoom = (): Room => ({ left: 64 * 2 ** 20 });

export function reserve(room: Room, bytes: number): boolean {
  if (room.left < bytes) return false;
  room.left -= bytes;
  return true;
}

const BYTES_PER_ENTRY = 60;

/** The map's value for the key. A missing one is made, unless the map has `most` entries or the room is used up. */
export function entryOf<Value>(
  map: Map<string, Value>,
  key: string,
  { room, most, bytes }: { room: Room; most: number; bytes: number },
  make: () => Value,
): Value | undefined {
  const known = map.get(key);
  if (known !== undefined || map.size >= most || !reserve(room, BYTES_PER_ENTRY + key.length + bytes)) return known;
  const made = make();
  map.set(key, made);
  return made;
}
