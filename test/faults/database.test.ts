// What Gatehouse needs of its Postgres driver: no uncaught exception, stray write or hang when a connection dies, and
// the session's settings on every connection.
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "@gatehouse/store/database";
import { migrate } from "@gatehouse/store/migrate";
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { startStack } from "../harness/stack.ts";
import { hasPgBouncer, startPgBouncer } from "../stack/pgbouncer.ts";
import { openLink } from "./link.ts";

let stack;
let link;
let database;

beforeAll(async () => {
  stack = await startStack({ replicas: 0, governance: 0, auditor: 0 });
});
afterAll(() => stack?.stop());

beforeEach(async () => {
  const url = new URL(stack.databaseUrls.superuser);
  link = await openLink(0, Number(url.port));
  database = openDatabase(Object.assign(url, { port: link.port }).href, { max: 2 });
  await database.sql`drop table if exists marks; create table marks (n int)`.simple();
});
afterEach(async () => {
  await database.close();
  link.close();
});

const transactions = {
  "postgres.js": (work) => database.sql.begin((tx) => work((n) => tx`insert into marks values (${n})`)),
  Kysely: (work) =>
    database.db.transaction().execute((tx) => work((n) => tx.insertInto("marks").values({ n }).execute())),
};

for (const [library, transaction] of Object.entries(transactions)) {
  it.each([false, true])(
    `${library} runs nothing of a transaction that lost its connection (reused: %s)`,
    async (reused) => {
      let ended;
      const failing = transaction((insert) => {
        ended = (async () => {
          await insert(1);
          link.reset();
          await sleep(20);
          if (reused) await Promise.all([database.sql`select 1`, database.sql`select 2`]);
          await insert(2);
        })();
        return ended;
      });
      await expect(failing).rejects.toThrow();
      await expect(ended).rejects.toThrow();
      expect(await database.sql`select n from marks`).toHaveLength(0);
    },
  );

  it(`${library} ends every transaction, whole or not at all, while connections break at any moment`, async () => {
    const breaking = (async () => {
      for (let pauseMs = 0; pauseMs < 8; pauseMs++) {
        await sleep(pauseMs ** 3);
        link.reset();
      }
    })().then(() => true);
    const insertTwo = () =>
      transaction(async (insert) => {
        await insert(1);
        await insert(-1);
      });
    const worker = async () => {
      while (!(await Promise.race([breaking, false]))) await insertTwo().catch(() => {});
    };
    await Promise.all(Array.from({ length: 5 }, worker));
    await sleep(20);
    await Promise.all([insertTwo(), insertTwo()]);
    expect(await database.sql`select sum(n) from marks`).toEqual([{ sum: 0 }]);
  });
}

it("survives a connection that breaks while it logs in", async () => {
  const url = Object.assign(new URL(stack.databaseUrls.superuser), { port: link.port });
  let logins = 0;
  async function pass() {
    if (logins++ === 0) link.reset();
    return sleep(50, decodeURIComponent(url.password));
  }
  const { sql, close } = openDatabase(url.href, { max: 1, pass });
  await expect(sql`select 1`).rejects.toThrow();
  expect(await sql`select 1 as n`).toEqual([{ n: 1 }]);
  await close();
});

it("has all of its connections again after Postgres was away", async () => {
  const { port } = link;
  link.close();
  await sleep(20);
  const attempts = await Promise.allSettled(Array.from({ length: 6 }, () => database.db.selectFrom("marks").execute()));
  expect(attempts.map(({ status }) => status)).not.toContain("fulfilled");

  link = await openLink(port, Number(new URL(stack.databaseUrls.superuser).port));
  const both = await Promise.all([database.sql.reserve(), database.sql.reserve()]);
  for (const connection of both) {
    expect(await connection`select 1 as n`).toEqual([{ n: 1 }]);
    connection.release();
  }
});

const SETTINGS = {
  synchronous_commit: "on",
  idle_in_transaction_session_timeout: "5s",
  jit: "off",
  idle_session_timeout: "4s",
};

async function settingsAt(url) {
  const { sql, close } = openDatabase(url, { max: 1, connection: { idle_session_timeout: 4000 } });
  const read = async (name) => [name, (await sql`select current_setting(${name})`.values())[0][0]];
  return Object.fromEntries(await Promise.all(Object.keys(SETTINGS).map(read)).finally(close));
}

it("keeps its settings whatever the URL asks for", async () => {
  const options = encodeURIComponent("-c synchronous_commit=off -c jit=on");
  expect(await settingsAt(`${stack.databaseUrls.superuser}?options=${options}&keepalives_idle=9`)).toEqual(SETTINGS);
});

it("does not connect without the channel binding that the URL requires", async () => {
  const url = `${stack.databaseUrls.superuser}?channel_binding=require&sslmode=prefer`;
  await expect(settingsAt(url)).rejects.toThrow(/channel_binding is require/);
});

it.skipIf(!hasPgBouncer)("migrates, and keeps its settings, through PgBouncer (skipped without it)", async () => {
  await database.sql`alter role current_user set synchronous_commit = off`;
  const pooler = await startPgBouncer([stack.databaseUrls.superuser]);
  onTestFinished(pooler.stop);
  const url = pooler.through(stack.databaseUrls.superuser);
  expect(await migrate(url)).toEqual([]);
  expect(await settingsAt(url)).toEqual(SETTINGS);
});
