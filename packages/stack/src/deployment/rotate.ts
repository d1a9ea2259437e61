// A rotation has two halves where both keys can be trusted at once: add the new one, and later retire the old.
import { Authority, rotated } from "@gatehouse/credentials/authority";
import { newKey } from "@gatehouse/credentials/nkeys";
import { generateKey, parseSigner } from "@gatehouse/proofs/keys";
import { SetupError } from "../setup-error.ts";
import { readUrl, urlAs } from "./database.ts";
import { newSecret, pinCheckpointKeys, writeNatsFiles } from "./init.ts";
import type { Layout } from "./layout.ts";
import { readJson, readWords, writeJson, writePrivate } from "./private-files.ts";
import type { Rotatable } from "./rotatable.ts";

const SIGNERS = { "agent-signer": "agents", "service-signer": "services" } as const;

/** Governance derives the keys of sealed arguments and of budgets' hashes from this signer. */
const AFTER_NEW_AGENT_SIGNER = [
  "A pending gate's exact arguments can be revealed again once its agent repeats the call.",
  "A budget with `by` values counts as full for one window, or until you run `gatehouse budgets reset` on it.",
];

const thenRetire = (key: Rotatable): string => `Run \`gatehouse rotate ${key} --retire\`.`;

function authorityOf({ authority }: Layout): Authority {
  const found = readJson(authority, Authority);
  if (!found) throw new SetupError(`${authority} is missing. Set GATEHOUSE_HOME to the folder that \`init\` wrote.`);
  return found;
}

/** Gives the step that tells the broker. */
async function replaceAuthority(layout: Layout, authority: Authority): Promise<string> {
  writeJson(layout.authority, authority);
  await writeNatsFiles(layout, authority);
  return authority.operator
    ? `Restart each NATS server with the new ${layout.natsAccounts}.`
    : `Have the account's signing keys set to those in ${layout.natsSigningKeys}.`;
}

/** Changes the files, and gives the steps that put them to use. */
export async function rotateKey(layout: Layout, key: Rotatable): Promise<string[]> {
  const authority = authorityOf(layout);
  switch (key) {
    case "checkpoint-key": {
      const keys = readWords(layout.checkpointKey);
      const { signerKey } = generateKey(parseSigner(keys[0] ?? "").name);
      writePrivate(layout.checkpointKey, [signerKey, ...keys].join("\n"));
      pinCheckpointKeys(layout);
      const share = `Give ${layout.checkpointVerifiers} to everyone who verifies the ledger.`;
      return ["Restart the auditors. They sign with the old key and the new.", share, thenRetire(key)];
    }
    case "agent-signer":
    case "service-signer": {
      const broker = await replaceAuthority(layout, { ...authority, [SIGNERS[key]]: rotated(authority[SIGNERS[key]]) });
      const users = key === "agent-signer" ? "governance, then enrol each agent again" : "every service";
      return [broker, `Restart ${users}.`, ...(key === "agent-signer" ? AFTER_NEW_AGENT_SIGNER : []), thenRetire(key)];
    }
    case "operator": {
      if (!authority.operator) throw new SetupError("The account's operator is someone else's.");
      const operator = { ...authority.operator, seed: newKey("Operator").seed };
      return [await replaceAuthority(layout, { ...authority, operator })];
    }
    case "database-passwords":
      for (const file of Object.values(layout.databaseUrls)) {
        const url = readUrl(file);
        writePrivate(file, urlAs(url, new URL(url).username, newSecret()));
      }
      return ["Run `gatehouse migrate`, which sets the passwords.", "Restart governance and the auditors."];
    case "call-key":
      writePrivate(layout.callKey, newSecret());
      return ["Restart every decision replica. Calls that wait at a human gate will open a new one."];
  }
}

export async function retireKeys(layout: Layout, key: Rotatable): Promise<string[]> {
  const authority = authorityOf(layout);
  if (key === "checkpoint-key") {
    writePrivate(layout.checkpointKey, readWords(layout.checkpointKey)[0] ?? "");
    return ["Restart the auditors. The earlier public keys stay pinned, so their checkpoints still verify."];
  }
  if (key !== "agent-signer" && key !== "service-signer") {
    throw new SetupError(`Rotating ${key} replaces it at once, so there is nothing to retire.`);
  }
  const signer = { ...authority[SIGNERS[key]], earlier: [] };
  return [await replaceAuthority(layout, { ...authority, [SIGNERS[key]]: signer })];
}
