import { cpuOf } from "./cpu.ts";
import type { Call } from "./workload.ts";

/** One connection, speaking for one agent. */
export type Asker = { calls: Call[]; ask(call: Call): Promise<{ verdict: string }>; close(): Promise<unknown> };

/** A running system under test. */
export type System = {
  name: string;
  connect(count: number, inFlight: number): Promise<Asker[]>;
  checked?: false /** Its processes, by name. */;
  pids?: () => Record<string, number>;
};

export type Figures = {
  perSecond: number;
  p50: number;
  p99: number;
  answers: number /** Microseconds for each answer, by process. */;
  cpu?: Record<string, number>;
};

const WARM_UP_MS = 1000;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Keeps `inFlight` requests going on each connection, checks every verdict, and times those after the warm-up. */
export async function closedLoop(
  system: System,
  connections: number,
  inFlight: number,
  seconds: number,
): Promise<Figures> {
  const askers = await system.connect(connections, inFlight);
  const cpuBefore = system.pids && cpuOf(system.pids());
  const from = performance.now() + WARM_UP_MS;
  const until = from + seconds * 1000;
  const latencies = new Float32Array(Math.ceil(seconds * 500_000));
  let timed = 0;
  let answers = 0;

  async function keepAsking({ calls, ask }: Asker, first: number) {
    for (let n = first, sentAt = performance.now(); sentAt < until; n++) {
      const call = calls[n % calls.length];
      const { verdict } = await ask(call);
      if (verdict !== call.verdict && system.checked !== false) {
        throw new Error(`${system.name} gave ${verdict} for ${call.action}, where ${call.verdict} is right`);
      }
      answers++;
      const now = performance.now();
      if (now >= from && now < until) latencies[timed++] = now - sentAt;
      sentAt = now;
    }
  }

  try {
    await Promise.all(
      askers.flatMap((asker, n) => Array.from({ length: inFlight }, (_, lane) => keepAsking(asker, n + lane * 47))),
    );
  } finally {
    await Promise.all(askers.map((asker) => asker.close()));
  }
  const cpu =
    cpuBefore && Object.entries(cpuOf(system.pids())).map(([name, used]) => [name, (used - cpuBefore[name]) / answers]);
  const sorted = latencies.subarray(0, timed).sort();
  return {
    perSecond: timed / seconds,
    p50: sorted[timed >> 1],
    p99: sorted[Math.floor(timed * 0.99)],
    answers,
    cpu: cpu && Object.fromEntries(cpu),
  };
}

export const medianOf = (rounds: Figures[]): Figures => ({
  perSecond: median(rounds.map((round) => round.perSecond)),
  p50: median(rounds.map((round) => round.p50)),
  p99: median(rounds.map((round) => round.p99)),
  answers: rounds.reduce((sum, round) => sum + round.answers, 0),
  cpu:
    rounds[0].cpu &&
    Object.fromEntries(Object.keys(rounds[0].cpu).map((name) => [name, median(rounds.map(({ cpu }) => cpu[name]))])),
});
