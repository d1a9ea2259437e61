// This build beside another, such as the last release: GATEHOUSE_OTHER names that one's dist/gatehouse.js.
import { GATEHOUSE } from "../harness/cli.ts";
import { startGatehouse } from "./gatehouse.ts";
import type { Run } from "./run.ts";
import { atLeast } from "./targets.ts";
import { fleetOf } from "./workload.ts";

export async function against(run: Run): Promise<void> {
  const other = process.env.GATEHOUSE_OTHER;
  if (other === undefined) return console.error("Left out, since GATEHOUSE_OTHER is not set.");
  const adapt = async (program) => ({ ...program, args: program.args.map((arg) => (arg === GATEHOUSE ? other : arg)) });
  const builds = [];
  for (const [name, options] of [
    ["This build", {}],
    ["The other", { adapt }],
  ]) {
    const gatehouse = run.keep(await startGatehouse(fleetOf(10_000), false, options));
    builds.push({ nats: gatehouse.overNats(name), http: { ...gatehouse.overHttp, name: `${name}, HTTP` } });
  }
  for (const { nats, http } of builds)
    await run
      .warmUp(nats, 256, 1, 3)
      .then(() => run.warmUp(http, 64, 1, 4))
      .then(() => run.warmUp(nats, 32, 8, 5));
  const rows = [
    ["nats", "32 × 8"],
    ["nats", "256 × 1"],
    ["http", "64 × 1"],
  ];
  for (let round = 0; round < run.rounds; round++) {
    for (const [door, shape] of rows)
      for (const build of round % 2 ? builds.toReversed() : builds) await run.measure(build[door], shape);
  }
  for (const [door, shape] of rows) {
    atLeast(
      `${door}, ${shape}, of the other build's rate`,
      100 * run.ratio("perSecond", [builds[0][door], shape], [builds[1][door]]),
      95,
      "%",
    );
  }
}
