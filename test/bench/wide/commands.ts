import { newAgentKey } from "@gatehouse/credentials/agents";
import type { Gatehouse } from "../gatehouse.ts";

/** Marks the commands that read every entry, and so are no interactive steps. */
export const WHOLE_LEDGER = "Whole ledger: ";

export async function timeCommands({ stack, call }: Gatehouse, time, decisions) {
  const { credsFile } = await stack.enroll("agent-99");
  const keys = decisions.map(() => newAgentKey().key);
  await call("/v1/agents/enroll", { agents: keys.map((key, n) => ({ agent: `agent-${n}`, key })) });
  const commands = {
    status: () => "status",
    schema: () => "schema",
    "sign-in": () => "sign-in",
    decide: () => `decide fs:write --creds ${credsFile}`,
    "agent show": () => "agent show agent-99",
    "agent token": () => "agent token agent-99",
    "agent revoke-key": (n) => `agent revoke-key ${keys[n]}`,
    "gates list": () => "gates list",
    "gates show": (n) => `gates show ${decisions[n].human_gate_id}`,
    "gates approve": (n) => `gates approve ${decisions[n].human_gate_id}`,
    "gates reject": (n) => `gates reject ${decisions[n].human_gate_id}`,
    "user add": (n) => `user add person-${n} --role approver`,
    "user set": (n) => `user set person-${n} --role auditor`,
    "user token": (n) => `user token person-${n}`,
    "user list": () => "user list",
    "user remove": (n) => `user remove person-${n}`,
    "user readmit": (n) => `user readmit person-${n}`,
    "audit list": () => "audit list",
    "audit show": (n) => `audit show ${decisions[n].audit_ref}`,
    "audit prove": (n) => `audit prove ${decisions[n].audit_ref}`,
    "audit checkpoint": () => "audit checkpoint",
    "audit erase": (n) => `audit erase ${decisions[n].audit_ref}`,
    "audit recover": () => "audit recover --reason none",
    migrate: () => "migrate",
    init: () => "init",
    doctor: () => "doctor",
  };
  async function run(line: string) {
    const { code, stdout, stderr } = await stack.cli(line.split(" "));
    if (code !== 0) throw new Error(`gatehouse ${line} exited with ${code}: ${stdout.slice(0, 2000)}${stderr}`);
  }
  for (const [name, line] of Object.entries(commands)) await time(`gatehouse ${name}`, (n) => run(line(n)));
  for (const line of ["audit verify", "audit replay", "audit attest", "audit suggest"]) {
    await time(`${WHOLE_LEDGER}gatehouse ${line}`, () => run(line));
  }
}
