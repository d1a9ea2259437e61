import { digest } from "@gatehouse/protocol/digest";
import postgres from "postgres";
import { insertEvents } from "../../services/governance/src/history/event-table.ts";

/** Stores events after the last one, as another instance would. An event may replace any part of the envelope. */
export async function appendEvents(databaseUrl: string, events: Iterable<object>) {
  const sql = postgres(databaseUrl, { max: 1 });
  let [tip] = await sql`select position::int, digest from governance.events order by position desc limit 1`;
  const page = [];
  let characters = 0;
  const store = () => insertEvents(sql, page.splice(0));
  try {
    for (const fields of events) {
      const place = { position: tip.position + 1, prev: tip.digest, at: new Date().toISOString() };
      const event = { v: 2, kind: "event", ...place, actor: "admin", ...fields };
      const text = JSON.stringify(event);
      tip = { position: event.position, digest: digest(text), text };
      page.push({ event, text, digest: tip.digest });
      characters += text.length;
      if (characters < 2 ** 21) continue;
      await store();
      characters = 0;
    }
    await store();
    return tip;
  } finally {
    await sql.end();
  }
}
