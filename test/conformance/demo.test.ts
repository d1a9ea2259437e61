import { readdirSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { runCli, temporaryFolder } from "../harness/cli.ts";

it("the demo shows each kind of verdict, proves its ledger and leaves the home alone", async () => {
  const home = temporaryFolder();
  const { code, json } = await runCli(home, ["demo", "--json"], { env: { GATEHOUSE_URL: "http://127.0.0.1:1" } });
  expect(code).toBe(0);
  expect(json.decisions.map((decision) => decision.code).join(" ")).toBe(
    "granted granted explicit_deny not_granted irreversible approved irreversible not_granted self_widening " +
      "granted not_granted standing_approval standing_approval over_budget granted granted review_rule",
  );
  expect(json).toMatchObject({ verify: { ok: true }, replay: { decisions: 17, matched: 17 } });
  expect(readdirSync(home)).toEqual([]);
  rmSync(home, { recursive: true });
});
