import { expect, it } from "vitest";
import { describeAnswered } from "./describe.ts";

it.each([
  [{ approvals: 2, groups: ["finance"] }, "2 of 2 from finance"],
  [{ approvals: 1, groups: ["finance", "travel"] }, "2 given; needs 1 from finance and 1 from travel"],
  [{ approvals: 2, groups: [], owner: "ola" }, "2 given; needs 2, with the owner, ola"],
])("gives a fraction only where a count of people is all that a gate needs: %j", (demand, words) => {
  const gate = { id: "HG-1", state: "pending", approvers: ["ana", "ben"], demand };
  expect(describeAnswered(gate)).toEqual([`HG-1 is pending (${words}).`]);
});
