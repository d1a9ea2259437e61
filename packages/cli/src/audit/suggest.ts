import { setFlagsFromString } from "node:v8";
import { suggestionLines } from "@gatehouse/evidence/suggest/lines";
import { suggester } from "@gatehouse/evidence/suggest/suggest";
import { createPolicy, isKnown } from "@gatehouse/policy/state";
import { Failure } from "../failure.ts";
import { print } from "../output.ts";
import { eachDecision } from "./decisions.ts";
import { eachPage } from "./sources.ts";
import { write } from "./write.ts";

export async function suggest(options: { since: string; agent?: string; json?: boolean }): Promise<void> {
  const { since, agent, json } = options;
  // V8 would otherwise let the heap grow to four times what the draft holds.
  setFlagsFromString("--heap-growing-percent=30");
  const policy = createPolicy();
  const suggesting = suggester(policy, { agent, since });
  await eachPage("Reading the policy", { kind: "event" }, (events) => events.forEach(suggesting.take));
  if (agent !== undefined && !isKnown(policy, agent)) {
    throw new Failure("usage", `There is no agent ${agent}. \`gatehouse agent list\` shows them all.`);
  }
  await eachDecision({ since, agent }, suggesting.take);
  const suggestions = suggesting.finish();
  print({ json }, suggestions, () => [
    `# Policy version ${policy.version}, against the calls since ${since}.`,
    ...(suggestions.length === 0
      ? ["# Every grant was used, and no call lacked one."]
      : [
          "# A rule with a count of calls is new: an agent did that while it was observed.",
          "# Grants that no call needed are commented out, and so are those that denied calls asked for.",
        ]),
    "# Nothing is applied. Review this file, then run `gatehouse plan FILE --against 30d`.",
  ]);
  if (!json) for (const lines of suggestionLines(suggestions)) await write(`${lines.join("\n")}\n`);
}
