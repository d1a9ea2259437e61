import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { GATEHOUSE, temporaryFolder } from "../harness/cli.ts";
import { commandOf, hasReleasedCommit, POLICY, released } from "./released.ts";

it.skipIf(!hasReleasedCommit)(
  "opens a released home, spends its approval, and serves the released client",
  async () => {
    const { entry, connect } = await released();
    const [home, files] = [temporaryFolder(), temporaryFolder()];
    const [before, after] = [commandOf(entry, home), commandOf(GATEHOUSE, home)];
    onTestFinished(() => {
      after("down");
      for (const folder of [home, files]) rmSync(folder, { recursive: true, force: true });
    });
    const [policy, creds] = [join(files, "policy.yaml"), join(files, "builder.creds")];
    writeFileSync(policy, POLICY);
    const invoice = (amount) => ({ amount, password: "masked" });

    const { nats_url: url } = before("up", "--detach");
    before("apply", policy, "--yes");
    before("agent", "enroll", "builder", "--out", creds);
    let client = await connect({ url, creds });
    const pay = (amount) => client.decide("pay:invoice", invoice(amount));
    await client.decide("fs:read", { path: "/srv/a" });
    const [approved, pending, rejected] = [await pay(1), await pay(2), await pay(3)].map(
      (reply) => reply.human_gate_id,
    );
    before("gates", "approve", approved);
    before("gates", "reject", rejected, "--reason", "not ours");
    const { entries } = before("audit", "verify");
    await client.close();
    before("down");

    after("up", "--detach");
    expect(after("audit", "verify").entries).toBeGreaterThanOrEqual(entries);
    expect(after("audit", "replay")).toMatchObject({ decisions: 4, mismatched: 0 });
    expect(after("gates", "show", rejected)).toMatchObject({ state: "rejected", rejection: "not ours" });

    client = await connect({ url, creds });
    onTestFinished(() => client.close());
    expect(await pay(1)).toMatchObject({ verdict: "ALLOW", human_gate_id: approved });
    expect(await pay(1)).toMatchObject({ verdict: "ESCALATE" });
    expect(await pay(2)).toMatchObject({ verdict: "ESCALATE", human_gate_id: pending });
    expect(await pay(3)).toMatchObject({ verdict: "DENY", code: "rejected" });
    after("gates", "approve", pending);
    expect(await client.guard("pay:invoice", () => "paid")(invoice(2))).toBe("paid");
    await expect(client.guard("send:email", () => "sent")({})).rejects.toThrow(/send:email/);

    expect(after("audit", "verify")).toMatchObject({ ok: true });
    expect(after("audit", "replay", "--strict")).toMatchObject({ decisions: 10, mismatched: 0 });
  },
);
