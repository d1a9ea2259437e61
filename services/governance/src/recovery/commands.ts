// Commands for whoever holds governance's own keys. They have no route and no subject: the right to append to the
// event table is their only credential, so no token, agent or replica can ask for them.
import { setTimeout as sleep } from "node:timers/promises";
import { newToken } from "@gatehouse/protocol/digest";
import type { Restore } from "@gatehouse/protocol/events/deployment";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import { GOVERNANCE_STREAM } from "@gatehouse/protocol/subjects";
import type { Env } from "@gatehouse/service/settings";
import { complete } from "../complete.ts";
import { recoverFromStream } from "../outbox/recover.ts";
import { recoverAdmin } from "../people/deciders.ts";
import { runDirect } from "./direct.ts";
import { recordRestore } from "./restore.ts";

/** Gives the admin's new token. */
export const runAdminRecovery = (env: Env, name: string, reason: string | undefined): Promise<string> =>
  runDirect(env, async ({ history, outbox }) => {
    const token = newToken("person");
    await outbox.requireWhole();
    await history.append(
      { actor: SYSTEM_ACTOR, reason },
      complete((state, nowMs) => recoverAdmin(state, name, token, nowMs), SYSTEM_ACTOR),
    );
    // The token works once it is stored, so it must be handed over. Governance publishes whatever is left.
    await outbox.publish().catch(() => {});
    return token;
  });

/** Resolves once every replica must judge by the freeze. */
export const runRestore = (env: Env, restore: Restore) =>
  runDirect(env, async ({ history, outbox, streams, ensureStream }) => {
    await ensureStream(GOVERNANCE_STREAM);
    const recovered = await recoverFromStream(history.sql, streams);
    // Nothing is published before this commit, so empty streams never get a head that is restored and not frozen.
    const { events } = await history.append(
      { actor: SYSTEM_ACTOR, reason: "the deployment was restored" },
      complete((state, nowMs) => recordRestore(state, restore, nowMs), SYSTEM_ACTOR),
    );
    await outbox.publish();
    await sleep(2 * LEASE_MS);
    return {
      recovered_events: recovered,
      cancelled_gates: events.filter(({ type }) => type === "GateCancelled").length,
    };
  });
