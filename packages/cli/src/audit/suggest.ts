import { suggester, suggestionLines } from "@gatehouse/evidence/review/suggest";
import { createPolicy, evolve } from "@gatehouse/policy/state";
import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { print } from "../output.ts";
import { eachPage } from "./sources.ts";

export async function suggest({ since, json }: { since: string; json?: boolean }): Promise<void> {
  const policy = createPolicy();
  await eachPage("Reading the policy", { kind: "event" }, (events) => {
    for (const event of events)
      if (event.kind === "event" && event.policy) evolve(policy, event as RecordedPolicyEvent);
  });
  const suggesting = suggester(policy);
  await eachPage("Reading decisions", { kind: "decision", since }, (decisions) => decisions.forEach(suggesting.take));
  const suggestions = suggesting.finish();
  print({ json }, suggestions, () => [
    `# Policy version ${policy.version}, against the calls since ${since}.`,
    suggestions.length === 0
      ? "# Every grant was used, and no call lacked one."
      : "# Grants that no call needed are commented out, and so are those that denied calls asked for.",
    "# Nothing is applied. Review this file, then run `gatehouse plan FILE --against 30d`.",
    ...suggestions.flatMap(suggestionLines),
  ]);
}
