import {
  EraseRequest,
  EraseResult,
  RecoverRequest,
  RecoverResult,
  ReindexRequest,
  ReindexResult,
} from "@gatehouse/protocol/api/audit";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import { type Auditor, MAX_CATCH_UP_MS } from "../auditor.ts";
import { erase } from "../erasure/erase.ts";
import { openedBy } from "../erasure/task-copies.ts";
import { awaitTaskEnds } from "../erasure/task-ends.ts";
import { awaitEvents } from "../ledger/await-events.ts";
import { gapsNow } from "../ledger/gaps.ts";
import { recover } from "../ledger/recover.ts";
import { reindex } from "../search/reindex.ts";
import { lineOf } from "../search/search.ts";

/** Long work answers after this time with the place to go on from, so that no request outlasts a proxy's timeout. */
const STAGE_MS = 10_000;
const config = { access: ["admin"] } as const;

export function addChangeRoutes(server: Server, { ledger, catchUp, read }: Auditor): void {
  /** A change must not pass over entries that still wait. */
  async function catchUpWhole(): Promise<void> {
    if (await catchUp(MAX_CATCH_UP_MS)) return;
    const { problem = "The ledger is behind its streams. Try again once it has caught up." } = await ledger.current();
    throw new Refusal("unavailable", problem);
  }

  server.post(
    "/v1/audit/erase",
    { config, schema: { summary: "Erase payloads", body: EraseRequest, response: { 200: EraseResult } } },
    async ({ body: { dry_run: dryRun, reason, ...filter }, person }) => {
      await catchUpWhole();
      const unpublished = await awaitEvents({ ledger, read });
      const gaps = await gapsNow(ledger);
      const missing = gaps.reduce((sum, { numbers: [first, last] }) => sum + last - first + 1, unpublished);
      const reading = await read();
      // Each call in a task holds its vars, so the event that opened it stands for the whole task.
      const opened = filter.ref === undefined ? undefined : openedBy(await lineOf(reading, filter.ref));
      if (opened !== undefined && filter.task === undefined)
        Object.assign(filter, { ref: undefined, task: opened.task });
      const erasure = { filter, cause: { actor: person.name, reason }, whole: true, dryRun };
      const erased = await erase(ledger, reading, erasure, AbortSignal.timeout(STAGE_MS));
      return { ...erased, missing, in_force: dryRun || (await awaitTaskEnds(reading.sql)) };
    },
  );

  server.post(
    "/v1/audit/reindex",
    {
      config,
      schema: { summary: "Build the search index again", body: ReindexRequest, response: { 200: ReindexResult } },
    },
    async ({ body }) => reindex(await read(), body.from, AbortSignal.timeout(STAGE_MS)),
  );

  server.post(
    "/v1/audit/recover",
    { config, schema: { summary: "Go on after a loss", body: RecoverRequest, response: { 200: RecoverResult } } },
    ({ body, person }) => recover(ledger, catchUpWhole, { actor: person.name, reason: body.reason }),
  );
}
