import { closedLoop, type Figures, median, medianOf, type System } from "./closed-loop.ts";
import { printTable, whole } from "./targets.ts";

const WARM_UP_SECONDS = 10;

export type Run = ReturnType<typeof startRun>;

/** One part of the benchmark: its rounds' figures, and what to stop at its end. */
export function startRun({ rounds, seconds }: { rounds: number; seconds: number }) {
  const figures = new Map<string, Map<string, Figures[]>>();
  const warmUpAnswers = new Map<string, number>();
  const running: { stop(): Promise<void> }[] = [];

  return {
    rounds,
    seconds,

    keep<Thing extends { stop(): Promise<void> }>(thing: Thing): Thing {
      running.push(thing);
      return thing;
    },

    /** Brings a system to its steady state, as Node takes some seconds of load to compile its hot code. */
    async warmUp(system: System, connections: number, inFlight: number, length = WARM_UP_SECONDS): Promise<void> {
      const { answers } = await closedLoop(system, connections, inFlight, length);
      warmUpAnswers.set(system.name, answers + (warmUpAnswers.get(system.name) ?? 0));
    },

    /** A shape is `connections × requests in flight on each`. */
    async measure(system: System, ...shapes: string[]): Promise<void> {
      const byShape = figures.get(system.name) ?? new Map();
      figures.set(system.name, byShape);
      for (const shape of shapes) {
        const [connections, inFlight] = shape.split(" × ").map(Number);
        const round = await closedLoop(system, connections, inFlight, seconds);
        byShape.set(shape, [...(byShape.get(shape) ?? []), round]);
        console.error(`  ${system.name}, ${shape}: ${whole(round.perSecond)} a second`);
      }
    },

    of: (system: System, shape: string): Figures => medianOf(figures.get(system.name).get(shape)),
    /** The median of the rounds' ratios, which a machine whose speed drifts moves less than a ratio of medians. */
    ratio(
      part: keyof Figures,
      [system, shape]: [System, string],
      [other, otherShape = shape]: [System, string?],
    ): number {
      const against = figures.get(other.name).get(otherShape);
      const ratios = figures
        .get(system.name)
        .get(shape)
        .map((round, n) => round[part] / against[n][part]);
      console.error(
        `  ${system.name} to ${other.name}, ${part} by round: ${ratios.map((ratio) => ratio.toFixed(2)).join(" ")}`,
      );
      return median(ratios);
    },
    answersOf: (system: System): number =>
      medianOf([...figures.get(system.name).values()].flat()).answers + warmUpAnswers.get(system.name),

    async finish(): Promise<void> {
      for (const thing of running) await thing.stop();
      const rows = [...figures].flatMap(([name, byShape]) =>
        [...byShape].map(([shape, all]) => {
          const { perSecond, p50, p99, cpu = {} } = medianOf(all);
          return [
            name,
            shape,
            whole(perSecond),
            p50.toFixed(2),
            p99.toFixed(2),
            Object.entries(cpu)
              .map(([part, us]) => `${part} ${us.toFixed(1)}`)
              .join(", "),
          ];
        }),
      );
      if (rows.length > 0)
        printTable(["System", "Connections × in flight", "Decisions/s", "p50 ms", "p99 ms", "µs of CPU each"], rows);
    },
  };
}
