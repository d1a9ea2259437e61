import { formatProof } from "@gatehouse/proofs/proof-file";
import { proveInclusion } from "@gatehouse/proofs/tiles";
import * as audit from "@gatehouse/protocol/api/audit";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import { type Auditor, MAX_CATCH_UP_MS } from "../auditor.ts";
import { awaitEvents } from "../ledger/await-events.ts";
import { tilesOf } from "../ledger/blocks.ts";
import { entryView, lineOf, page, recent } from "../search/search.ts";
import { deniedCalls, lastSeenReader, seenActions, verdictCounts } from "../search/tallies.ts";
import { healthOf } from "./health.ts";

const READERS = ["auditor", "policy", "admin"] as const;

/** Counts and health wait only this long for records that are still in the stream. */
const BRIEF_MS = 300;

const Nothing = z.strictObject({});

const route = <Query, Reply>(summary: string, querystring: Query, reply: Reply) => ({
  config: { access: READERS },
  schema: { summary, querystring, response: { 200: reply } },
});

export function addReadRoutes(server: Server, auditor: Auditor): void {
  const { ledger, catchUp, read } = auditor;
  const lastSeen = lastSeenReader();
  const readAfter = (maxWaitMs: number) => catchUp(maxWaitMs).then(read);
  const overview = async () => (await readAfter(BRIEF_MS)).segments;

  server.get("/v1/audit/entries", route("Search the ledger", audit.SearchQuery, audit.Page), async ({ query }) =>
    page(await (query.before === undefined ? readAfter(MAX_CATCH_UP_MS) : read()), query),
  );
  server.get("/v1/audit/entry", route("One entry", audit.RefQuery, audit.EntryView), async ({ query }) =>
    entryView(await readAfter(MAX_CATCH_UP_MS), query.ref),
  );
  server.get(
    "/v1/audit/recent",
    {
      ...route("An agent's last decisions, without payloads", audit.RecentQuery, z.array(audit.RecentDecision)),
      config: { access: [...READERS, "approver"] },
    },
    async ({ query }) => recent(await readAfter(BRIEF_MS), query.agent),
  );

  server.get(
    "/v1/audit/counts",
    route("Verdicts over time", audit.CountsQuery, z.array(audit.VerdictCounts)),
    async ({ query }) => verdictCounts(await overview(), query),
  );
  server.get(
    "/v1/audit/denied",
    route("The most denied calls", audit.TopQuery, z.array(audit.DeniedCall)),
    async ({ query }) => deniedCalls(await overview(), query),
  );
  server.get(
    "/v1/audit/actions",
    route("The actions most asked for", audit.TopQuery, z.array(audit.SeenAction)),
    async ({ query }) => seenActions(await overview(), query),
  );
  server.get(
    "/v1/audit/last-seen",
    route("When agents last asked", audit.LastSeenQuery, z.array(audit.LastSeen)),
    async ({ query }) => lastSeen(await overview(), query.agent),
  );
  server.get("/v1/audit/health", route("The ledger's health", Nothing, audit.LedgerHealth), async () => {
    await catchUp(BRIEF_MS);
    return healthOf(auditor);
  });

  server.get("/v1/audit/checkpoint", route("A C2SP checkpoint, as text", Nothing, z.string()), async () => {
    await catchUp(MAX_CATCH_UP_MS);
    return (await ledger.checkpoint()).note;
  });
  server.get("/v1/audit/proof", route("A C2SP proof, as text", audit.RefQuery, z.string()), async ({ query }) => {
    const reading = await readAfter(MAX_CATCH_UP_MS);
    const { text, index } = await lineOf(reading, query.ref);
    const { size, note } = await ledger.checkpoint();
    return formatProof({ entry: text, index, hashes: await proveInclusion(tilesOf(reading.sql), index, size) }, note);
  });
  server.get("/v1/audit/bundle", route("The whole ledger, to verify", Nothing, z.unknown()), async (_, reply) => {
    await catchUp(MAX_CATCH_UP_MS);
    // A ledger that is too damaged to be searched must still be served, so that `verify` can name the damage.
    await awaitEvents(auditor).catch(() => {});
    return reply.type("application/octet-stream").send(auditor.bundle());
  });
}
