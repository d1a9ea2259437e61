import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { serviceInbox } from "@gatehouse/protocol/subjects";
import type { Layout } from "../deployment/layout.ts";
import { readText } from "../deployment/private-files.ts";
import { checkAgentRights, SCOPE_ADVICE } from "./agent-rights.ts";
import { attempt, type Finding, must, should } from "./finding.ts";
import { asUser, type Broker, checkBroker, checkSync } from "./nats.ts";
import { checkPostgres } from "./postgres.ts";
import { checkService, type Service } from "./services.ts";
import { checkStreams } from "./streams.ts";

export type Patient = { readonly broker?: Broker; readonly services: readonly Service[] };

const READABLE_BY_OTHERS = 0o077;
const NATS_ADVICE = "Is NATS running, and has it loaded this deployment's account?";

function checkKeyFiles(layout: Layout): Finding {
  const notSecret = [layout.checkpointVerifiers, layout.natsConfig, layout.natsAccounts, layout.natsSigningKeys];
  const open = readdirSync(layout.keys, { recursive: true, encoding: "utf8" })
    .map((name) => join(layout.keys, name))
    .filter((path) => !notSecret.includes(path) && statSync(path).isFile() && statSync(path).mode & READABLE_BY_OTHERS);
  const detail = open.length === 0 ? "private" : `open to others: ${open.join(", ")}`;
  return must("key files", open.length === 0, detail, "Run chmod 600 on them, and rotate any that may have been read.");
}

async function checkNats(layout: Layout, broker: Broker | undefined): Promise<Finding[]> {
  if (!broker) return [must("nats", false, "no URL is known", "Run `gatehouse up`, or set GATEHOUSE_NATS_URL.")];
  const governance = { creds: readText(layout.natsCreds.governance), inboxPrefix: serviceInbox("governance") };
  return attempt("nats", NATS_ADVICE, () =>
    asUser(broker, governance, async (nats) => {
      const findings = await Promise.all([
        attempt("nats sync", NATS_ADVICE, () => checkSync(layout, broker)),
        attempt("nats rights of agents", SCOPE_ADVICE, () => checkAgentRights(layout, broker)),
        attempt("streams", "Governance makes them: read its log.", () => checkStreams(nats)),
      ]);
      return [...checkBroker(nats), ...findings.flat()];
    }),
  );
}

async function checkServers(layout: Layout, { broker }: Patient): Promise<Finding[]> {
  if (!existsSync(layout.keys)) {
    const advice = "Run `gatehouse up`, or set GATEHOUSE_HOME to the folder that `gatehouse init` wrote.";
    return [should("servers", false, `not checked: there is no ${layout.keys}`, advice)];
  }
  const databases = Object.entries(layout.databaseUrls).map(([service, file]) =>
    attempt(`postgres for ${service}`, "Is Postgres running, and has `gatehouse migrate` run?", () =>
      checkPostgres(service, file),
    ),
  );
  return [checkKeyFiles(layout), ...(await Promise.all([checkNats(layout, broker), ...databases])).flat()];
}

/** Looks at a deployment with its own keys, and changes nothing. */
export async function examine(layout: Layout, patient: Patient): Promise<Finding[]> {
  const findings = await Promise.all([checkServers(layout, patient), ...patient.services.map(checkService)]);
  const named = patient.services.length > 0;
  const advice = "Run `gatehouse up`, or give the services' URLs.";
  return [...findings.flat(), ...(named ? [] : [must("services", false, "none runs here", advice)])];
}
