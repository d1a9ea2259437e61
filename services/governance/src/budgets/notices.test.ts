import { withChanges } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { initialState } from "../state.ts";
import { budgetNotices } from "./notices.ts";

function toldOf(used, amount, spent) {
  const state = initialState();
  const definition = { action: "pay", sum: "args.amount", max: 100, per_ms: 60_000 };
  const policy = withChanges(state.policy, [{ kind: "budget", name: "b", definition }]);
  const notices = budgetNotices({ ...state, policy }, 0);
  notices.note([{ budget: "b", used, amount, past: "max" }], spent);
  return notices.events.map(({ data }) => data.used);
}

it("does not call a budget reached for one call that no empty total could hold", () => {
  expect(toldOf("25", "500", false)).toEqual([]);
  expect(toldOf("25", "500", true)).toEqual(["525"]);
  expect(toldOf("75", "50", false)).toEqual(["75"]);
});
