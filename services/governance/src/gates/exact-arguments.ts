// The exact arguments of an open gate whose payload holds a mask. They are stored only sealed, and only while it is open.
import type { Gate } from "@gatehouse/protocol/api/gates";
import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { SentClaim } from "@gatehouse/protocol/governance-requests";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { Refusal } from "@gatehouse/service/failure";
import type { Governance } from "../governance.ts";
import { gatesLackingSealed, readPayload, storeSealed } from "../history/payload-tables.ts";
import { gateKey } from "./gate.ts";
import { deriveSealingKey, type SealingKey, seal, unseal } from "./seal.ts";

/** Every instance of governance holds the agent signer's seed, and Postgres never sees it. */
export const sealingKey = ({ settings }: Governance): SealingKey =>
  deriveSealingKey(JSON.parse(settings.GATEHOUSE_AGENT_SIGNER_FILE).seed);

export async function readExactArguments(governance: Governance, gate: Gate): Promise<JsonObject> {
  const stored = await readPayload(governance.history.sql, gate.id);
  if (stored === undefined) throw new Refusal("conflict", `The arguments of ${gate.id} were erased.`);
  const { args = {}, masked = [] }: MaskedCall = JSON.parse(stored.payload);
  if (masked.length === 0 && stored.sealed === null) return args;
  const text = stored.sealed === null ? undefined : unseal(sealingKey(governance), gate, stored.sealed);
  if (text === undefined) {
    throw new Refusal(
      "conflict",
      `The exact arguments of ${gate.id} cannot be read, as happens after an upgrade or a rotation of the agent signer. They are stored again when the agent repeats the call. Until then, do not approve what you cannot tell from the masked call.`,
    );
  }
  return JSON.parse(text);
}

/** A repeated call supplies the arguments of a gate that has none under the current key. */
export async function resealRepeatedCalls(governance: Governance, calls: readonly SentClaim[]): Promise<void> {
  const { history, state } = governance;
  const repeats = new Map<string, { call: string; exact: string }>();
  for (const { call = "", task, exact } of calls) {
    const gate = state.gates.byCall.get(gateKey({ call, task }));
    if (exact !== undefined && gate?.state === "pending") repeats.set(gate.id, { call, exact });
  }
  if (repeats.size === 0) return;
  const key = sealingKey(governance);
  const lacking = new Set(await gatesLackingSealed(history.sql, [...repeats.keys()], key.id));
  if (lacking.size === 0) return;
  // Under the lock no gate can end between the check and the write, which would leave its arguments behind.
  await history.whileLocked((transaction) =>
    storeSealed(
      transaction,
      [...repeats]
        .filter(([id]) => lacking.has(id) && state.gates.open.has(id))
        .map(([id, { call, exact }]) => seal(key, { id, call }, exact)),
    ),
  );
}
