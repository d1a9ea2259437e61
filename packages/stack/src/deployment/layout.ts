import { join, resolve } from "node:path";

/** Where a deployment keeps its files. Each folder under `keys` holds what one process may know. */
export function layoutOf(home: string) {
  const at = (...steps: string[]): string => join(resolve(home), ...steps);
  return {
    home: at(),
    keys: at("keys"),
    authority: at("keys", "authority.json"),
    adminToken: at("keys", "admin.token"),
    checkpointVerifiers: at("keys", "checkpoint.pub"),
    ownerPassword: at("keys", "postgres", "password"),
    ownerUrl: at("keys", "postgres", "database.url"),
    natsConfig: at("keys", "nats", "nats.conf"),
    natsAccounts: at("keys", "nats", "accounts.conf"),
    natsSigningKeys: at("keys", "nats", "signing-keys.json"),
    natsCreds: {
      governance: at("keys", "governance", "nats.creds"),
      decision: at("keys", "decision", "nats.creds"),
      door: at("keys", "decision", "door.creds"),
      auditor: at("keys", "auditor", "nats.creds"),
    },
    databaseUrls: {
      governance: at("keys", "governance", "database.url"),
      auditor: at("keys", "auditor", "database.url"),
    },
    agentSigner: at("keys", "governance", "agent-signer.json"),
    firstAdminToken: at("keys", "governance", "first-admin.token"),
    callKey: at("keys", "decision", "call.key"),
    checkpointKey: at("keys", "auditor", "checkpoint.key"),
    checkpoints: at("checkpoints"),
    postgres: at("postgres"),
    logs: at("logs"),
    ports: at("ports.json"),
    state: at("stack.json"),
    generation: at("generation.json"),
    pendingRestore: at("pending-restore.json"),
    unpacking: at("restore-unpacking"),
    swapping: at("restore-swapping"),
    claims: at("supervisor.lock"),
  };
}
export type Layout = ReturnType<typeof layoutOf>;
