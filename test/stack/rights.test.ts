import { rmSync } from "node:fs";
import { initKeys } from "@gatehouse/stack/deployment/init";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { refusalsOf } from "@gatehouse/stack/doctor/agent-rights";
import { portKeeper } from "@gatehouse/stack/local/ports";
import { afterAll, beforeAll, expect, it } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { connectAs } from "../harness/nats.ts";
import { createProcesses } from "../harness/processes.ts";
import { startNats } from "../harness/servers.ts";
import { signedAgent } from "./writer.ts";

const layout = layoutOf(temporaryFolder());
const processes = createProcesses();
let url;
let agent;
let creds;

beforeAll(async () => {
  await initKeys(layout);
  url = await startNats({ layout, processes, portOf: portKeeper(layout.ports, console.error) });
  agent = await signedAgent(layout.agentSigner);
  const services = Object.entries(layout.natsCreds).map(([user, file]) => [user, readText(file)]);
  creds = { ...Object.fromEntries(services), agent: agent.creds };
});

afterAll(async () => {
  await processes.stop();
  rmSync(layout.home, { recursive: true });
});

const READERS = ["governance", "decision", "auditor"];

// OWN stands for the agent's key.
const MAY_PUBLISH = {
  "gate.decide.OWN": ["agent"],
  "gate.decide.UOTHER": [],
  "_GATE.OWN.1": ["door"],
  "governance.events.policy": ["governance"],
  "governance.head": ["governance"],
  "decisions.records": ["decision"],
  "ask-governance.pass-gates": ["decision"],
  "ask-governance.gates-revision": ["decision"],
  "ask-governance.violation": ["decision", "auditor"],
  "ask-auditor.confirm": ["decision"],
  "_SERVICE.decision.1": ["governance", "auditor"],
  "_SERVICE.auditor.1": ["governance"],
  "_SERVICE.governance.1": [],
  "$JS.API.STREAM.CREATE.DECISIONS": ["governance"],
  "$JS.API.STREAM.CREATE.OTHER": [],
  "$JS.API.STREAM.UPDATE.GOVERNANCE": ["governance"],
  "$JS.API.STREAM.MSG.GET.GOVERNANCE": READERS,
  "$JS.API.STREAM.UPDATE.HEAD": ["governance"],
  "$JS.API.STREAM.MSG.GET.HEAD": ["governance", "decision"],
  "$JS.API.STREAM.MSG.GET.DECISIONS": ["decision", "auditor"],
  "$JS.API.CONSUMER.CREATE.GOVERNANCE.a": READERS,
  "$JS.API.CONSUMER.CREATE.DECISIONS.a": ["auditor"],
  ...Object.fromEntries(
    ["PURGE", "DELETE", "MSG.DELETE", "RESTORE"].flatMap((verb) =>
      ["GOVERNANCE", "HEAD", "DECISIONS"].map((stream) => [`$JS.API.STREAM.${verb}.${stream}`, []]),
    ),
  ),
  "$JS.API.STREAM.PURGE.DECISIONS": ["auditor"],
  "$JS.API.STREAM.DELETE.GOVERNANCE": ["governance"],
  "$JS.API.STREAM.DELETE.HEAD": ["governance"],
};

const MAY_SUBSCRIBE = {
  "_GATE.OWN.>": ["agent"],
  "_GATE.UOTHER.>": [],
  "gate.*.*": ["door"],
  "ask-governance.*": ["governance"],
  "ask-auditor.confirm": ["auditor"],
  "_SERVICE.governance.>": ["governance"],
  "_SERVICE.decision.>": ["decision"],
  "_SERVICE.auditor.>": ["auditor"],
  "decisions.records": [],
  "_INBOX.>": [],
  ">": [],
};

async function whoMay(table, use) {
  const subjectOf = (written) => written.replace("OWN", agent.key);
  const may = Object.fromEntries(Object.keys(table).map((written) => [written, []]));
  for (const [user, text] of Object.entries(creds)) {
    const nats = await connectAs(url, text);
    const refused = await refusalsOf(nats, () => Object.keys(table).map((written) => use(nats, subjectOf(written))));
    for (const written of Object.keys(table)) if (!refused.includes(subjectOf(written))) may[written].push(user);
  }
  return may;
}

it("lets each user publish only what its job needs", async () => {
  expect(await whoMay(MAY_PUBLISH, (nats, subject) => nats.publish(subject))).toEqual(MAY_PUBLISH);
});

it("lets each user hear only what its job needs", async () => {
  const listen = (nats, subject) => nats.subscribe(subject, { callback() {} });
  expect(await whoMay(MAY_SUBSCRIBE, listen)).toEqual(MAY_SUBSCRIBE);
});

it("gives an agent no right to the reply subject of a message that it receives", async () => {
  const [door, nats] = await Promise.all([connectAs(url, creds.door), connectAs(url, agent.creds)]);
  const inbox = nats.subscribe(`_GATE.${agent.key}.1`, { max: 1 });
  await nats.flush();
  door.publish(`_GATE.${agent.key}.1`, "", { reply: "governance.head" });
  const { value: message } = await inbox[Symbol.asyncIterator]().next();
  expect(await refusalsOf(nats, () => message.respond())).toEqual(["governance.head"]);
  await door.close();
});
