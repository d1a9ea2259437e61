import { expect, it } from "vitest";
import { runFaults } from "./run.ts";

/** A fault that changes nothing for agents, and lets the fleet work for some seconds. */
const QUIET = ["pause an auditor"];

it.each([
  ["answer before write", "recorded", ["kill the replicas while DECISIONS is full"]],
  ["no lease", "revoked", ["cut off a replica"]],
  ["reusable approval", "approved", ["pause an auditor", "pause an auditor"]],
  ["a budget that overspends", "bounded audited", QUIET],
  ["a standing approval that is not counted", "bounded audited", QUIET],
  ["ends that replicas never hear of", "narrowed", QUIET],
  ["a child that is wider than its parent", "narrowed audited", QUIET],
  ["marks that are not read afresh", "marked audited", QUIET],
  ["too many gates with none open", "audited", QUIET],
  ["a rejection that nobody gave", "audited", QUIET],
  ["an evaluator that never ran", "audited", QUIET],
])("catches a build with %s, by the rules `%s`", async (mutant, rules, faults) => {
  const { violations } = await runFaults({ seed: 1, clustered: false, faults, mutant });
  expect([...new Set(violations.map(({ rule }) => rule))]).toEqual(expect.arrayContaining(rules.split(" ")));
});
