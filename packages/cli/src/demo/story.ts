import type { Stage } from "./stage.ts";
import { SUPPORT_POLICY, tellTicket } from "./ticket.ts";
import { toolsIn } from "./tools.ts";

/** The writer-agent is the GPS-2 standard's example. */
const POLICY = `agent: writer-agent
allow: [read:docs, write:drafts]
deny: [send:email, exec:shell, "pay:*"]
escalate: [publish:post]
tools:
  read:docs: { tier: 0, reversible: true }
  write:drafts: { tier: 1, reversible: true }
  publish:post: { tier: 2, reversible: false }
---
agent: reader-agent
allow: [read:docs]
---
${SUPPORT_POLICY}`;

export async function tellStory(stage: Stage) {
  const { folder, say, scene, run, enroll } = stage;
  const tools = toolsIn(folder);
  tools.write({ file: "policy.yaml", text: POLICY });
  tools.write({ file: "notes.md", text: "The launch is on Monday." });

  scene("A person applies a policy and gives three agents their keys.");
  await run("apply", "policy.yaml", "--yes");
  const writer = stage.actor(await enroll("writer-agent"));
  const reader = stage.actor(await enroll("reader-agent"));
  const support = await enroll("support-agent");

  scene("What is granted runs.");
  await reader("granted", "read:docs", { file: "notes.md" }, tools.read);
  await writer("granted", "write:drafts", { file: "draft.md", text: "We launch on Monday." }, tools.write);

  scene("What is banned, or simply not granted, does not.");
  await writer("explicit_deny", "send:email", { file: "draft.md", to: "outbox.txt" }, tools.post);
  await reader("not_granted", "delete:docs", { file: "notes.md" }, tools.remove);

  scene("What cannot be undone waits for a person. One approval allows one call.");
  const post = { file: "draft.md", to: "blog.txt" };
  const { human_gate_id } = await writer("irreversible", "publish:post", post, tools.post);
  await run("gates", "approve", `${human_gate_id}`);
  await writer("approved", "publish:post", post, tools.post);
  await writer("irreversible", "publish:post", post, tools.post);

  scene("A revoke holds from the moment that it returns.");
  await run("revoke", "writer-agent", "write:drafts");
  await writer("not_granted", "write:drafts", { file: "draft.md", text: "We launch on Friday." }, tools.write);

  scene("No agent widens its own grants.");
  await writer("self_widening", "governance:grant", { file: "policy.yaml", text: "allow: ['*']" }, tools.write);

  await tellTicket(stage, support);

  scene("An auditor checks the ledger, and recomputes every verdict from it.");
  const verify = await run<{ entries: number }>("audit", "verify");
  say(`   All ${verify.entries} entries match the signed checkpoint.`);
  const replay = await run<{ decisions: number; matched: number }>("audit", "replay");
  say(`   ${replay.matched} of ${replay.decisions} verdicts come out the same.`);
  return { verify, replay };
}
