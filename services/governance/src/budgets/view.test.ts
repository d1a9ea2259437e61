import { digestOfValues } from "@gatehouse/policy/budgets/charges";
import { evolveShared } from "@gatehouse/policy/shared-state/state";
import { expect, it } from "vitest";
import { initialState } from "../state.ts";
import { chargeKeyer } from "./keyed-hash.ts";
import { viewBudget } from "./view.ts";

const HOUR = 3_600_000;
const at = (ms) => new Date(ms).toISOString();

/** A budget by order and agent, on which `a` has spent 0.1 and then 0.2 for order 17. */
function given() {
  const [state, keyed] = [initialState(), chargeKeyer("signer")];
  const happen = (type, data, ms) => evolveShared(state.shared, { type, data, at: at(ms), position: 1 });
  const definition = { action: "pay", sum: "args.amount", by: ["args.order", "agent"], max: 1, per_ms: HOUR };
  happen("PolicyApplied", { changes: [{ kind: "budget", name: "b", definition }] }, 0);
  for (const [amount, ms] of [
    ["0.1", 0],
    ["0.2", HOUR / 2],
  ]) {
    const charge = keyed({ budget: "b", amount, agent: "a", hash: digestOfValues([17]) });
    happen("CallsCounted", { spends: [{ charges: [charge] }] }, ms);
  }
  return { happen, view: (by, ms, key = keyed) => viewBudget({ state, keyed: key }, { name: "b", by }, ms) };
}

it("shows what one total has used, and when room returns", () => {
  const { view } = given();
  const room = { next_room: { at: at(HOUR), amount: "0.1" }, empty_at: at(1.5 * HOUR) };
  expect(view(["17", "a"], HOUR - 1)).toMatchObject({ used: "0.3", left: "0.7", totals: 1, ...room });
  expect([view(["17", "a"], HOUR).used, view(["17", "other"], HOUR).used]).toEqual(["0.2", "0"]);
  expect(view(undefined, 2 * HOUR)).toMatchObject({ used: "0", totals: 0, fullest: [] });
  expect(() => view(["17"], 0)).toThrow("one value for each of args.order, agent");
});

it("says why and until when a budget counts as full", () => {
  const { view, happen } = given();
  const afterRotation = view(undefined, HOUR, chargeKeyer("another signer"));
  expect(afterRotation).toMatchObject({ left: "0", counts_as_full: { cause: "key_replaced", until: at(1.5 * HOUR) } });
  happen("SpendsLost", {}, HOUR);
  expect(view(undefined, HOUR)).toMatchObject({
    left: "0",
    counts_as_full: { cause: "restored", until: at(2 * HOUR) },
  });
  happen("BudgetReset", { budget: "b" }, HOUR);
  expect(view(undefined, HOUR)).toMatchObject({ left: "1", counts_as_full: undefined });
});
