import { createHmac, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Queries } from "../history/event-table.ts";
import type { Fold } from "../history/fold.ts";
import { decodeFold, encodeFold } from "./encoding.ts";
import type { SnapshotKey } from "./key.ts";

/** The driver reads a value as one hexadecimal string, and a string ends at 512 MiB. */
const MAX_BODY_BYTES = 250 * 2 ** 20;

type Content = { position: number; digest: string; characters: number; body: Buffer };

/** Whoever can write to the table must not be able to make governance start from a state of their choice. */
const macOf = (key: SnapshotKey, { position, digest, characters, body }: Content): Buffer =>
  createHmac("sha256", key.bytes).update(`${position} ${digest} ${characters}\n`).update(body).digest();

export async function saveSnapshot(sql: Queries, key: SnapshotKey, fold: Fold): Promise<void> {
  const body = await promisify(gzip)(encodeFold(fold), { level: 1 });
  if (body.length > MAX_BODY_BYTES) throw new Error(`the snapshot has ${body.length} bytes, over ${MAX_BODY_BYTES}`);
  const content = { ...fold.tip, characters: fold.characters, body };
  await sql`
    insert into governance.snapshots ${sql({ key_id: key.id, ...content, mac: macOf(key, content) })}
    on conflict (key_id) do update set (position, digest, characters, body, mac, taken_at) =
      (excluded.position, excluded.digest, excluded.characters, excluded.body, excluded.mac, excluded.taken_at)`;
  // Another release or key may still be in use during an upgrade or a rotation.
  await sql`delete from governance.snapshots where taken_at < now() - interval '1 day'`;
}

/** `ignored` says why a stored snapshot cannot be used. */
export type Found = { snapshot?: { characters: number; decode(): Promise<Fold> }; ignored?: string };

export async function findSnapshot(sql: Queries, key: SnapshotKey): Promise<Found> {
  const [row] = await sql<(Content & { mac: Buffer; held: boolean })[]>`
    select position, digest, characters, body, mac,
      exists (select from governance.events where (position, digest) = (stored.position, stored.digest)) as held
    from governance.snapshots as stored where key_id = ${key.id} and length(body) <= ${MAX_BODY_BYTES}`;
  if (row === undefined) return {};
  const mac = macOf(key, row);
  if (row.mac.length !== mac.length || !timingSafeEqual(row.mac, mac)) {
    return { ignored: "it is damaged, or governance did not write it" };
  }
  if (!row.held) return { ignored: `the database does not hold its last event, ${row.position}` };
  const decode = async () => decodeFold(await promisify(gunzip)(row.body, { chunkSize: 2 ** 20 }));
  return { snapshot: { characters: row.characters, decode } };
}
