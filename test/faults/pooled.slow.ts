import { writeFileSync } from "node:fs";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { expect, it, onTestFinished } from "vitest";
import { startStack } from "../harness/stack.ts";
import { hasPgBouncer, startPgBouncer } from "../stack/pgbouncer.ts";
import { POLICY } from "../stack/writer.ts";

it.skipIf(!hasPgBouncer)("runs the whole deployment through PgBouncer (skipped without it)", async () => {
  const stack = await startStack();
  onTestFinished(stack.stop);
  const pooler = await startPgBouncer(Object.values(stack.databaseUrls));
  onTestFinished(pooler.stop);
  const { ownerUrl, databaseUrls } = stack.layout;
  for (const file of [ownerUrl, ...Object.values(databaseUrls)]) writeFileSync(file, pooler.through(readText(file)));
  const cli = async (...args) => (await stack.cli([...args, "--json"])).json;
  expect(await cli("migrate")).toEqual({ migrations: [] });
  await Promise.all(["governance", "auditor"].map((name) => stack.restart(name)));

  await stack.apply(POLICY);
  const { credsFile } = await stack.enroll("writer");
  const decide = () => cli("decide", "publish:post", "--creds", credsFile);
  await cli("gates", "approve", (await decide()).human_gate_id);
  expect(await decide()).toMatchObject({ verdict: "ALLOW" });
  expect(await cli("audit", "verify")).toMatchObject({ ok: true });
  expect(await cli("audit", "replay")).toMatchObject({ decisions: 2, mismatched: 0 });
  expect(await cli("doctor")).toMatchObject({ ok: true });
});
