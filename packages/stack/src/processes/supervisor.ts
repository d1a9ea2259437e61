import { setTimeout as sleep } from "node:timers/promises";
import { onExit } from "signal-exit";
import { SetupError } from "../setup-error.ts";
import { end, type Identity, identify, isAlive, signal } from "./identity.ts";
import { rotateLog, sizeOf, tailOf } from "./logs.ts";
import { launch, type ProcessName, type Program, stopSignalOf } from "./program.ts";

export type Running = Identity & { readonly name: ProcessName; readonly label: string };
export type Supervisor = ReturnType<typeof createSupervisor>;

type Options = {
  /** Whether a process that was ready once is started again when it dies. */
  readonly revive: boolean | ((label: string) => boolean);
  readonly onChange: (processes: Running[]) => void;
  readonly say: (line: string) => void;
};
type Slot = {
  readonly program: Program;
  running?: Running;
  ended?: string;
  wasReady?: true;
  retry?: NodeJS.Timeout;
  needsRestart?: (() => string | undefined) | undefined;
  restarting?: boolean;
};

const READY_TIMEOUT_MS = 120_000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 3000;
const ROTATE_EVERY_MS = 10_000;
const WATCH_EVERY_MS = 250;

const byExit = (code?: number | null): string => `exit code ${code}`;

/** Decision first and the servers last, so that each can finish its work. */
const STOP_ORDER: ProcessName[][] = [["decision"], ["governance", "auditor"], ["nats", "postgres"]];

export async function endInOrder(processes: readonly Running[]): Promise<void> {
  for (const names of STOP_ORDER) {
    const group = processes.filter(({ name }) => names.includes(name));
    await Promise.all(group.map((running) => end(running, stopSignalOf(running.name))));
  }
}

export function createSupervisor({ revive, onChange, say }: Options) {
  const slots = new Map<string, Slot>();
  const adopted: Running[] = [];
  let stopping = false;

  const processes = (): Running[] => [
    ...adopted.filter(isAlive),
    ...[...slots.values()].flatMap(({ running }) => running ?? []),
  ];

  /** Takes on a process that someone else started and that ends by itself, so that a stop ends it too. */
  function adopt(running: Running): void {
    adopted.push(running);
    onChange(processes());
  }

  /** A full disk must not end the one process that can bring the others back. */
  function attempt(chore: () => void): void {
    try {
      chore();
    } catch (error) {
      say((error as Error).message);
    }
  }

  /** A list that could not be written, as on a full disk, is written later: `down` finds the processes by it. */
  let unreported = false;
  function report(): void {
    try {
      onChange(processes());
      unreported = false;
    } catch (error) {
      if (!unreported) say((error as Error).message);
      unreported = true;
    }
  }

  function restartIfNeeded(slot: Slot): void {
    const { running, wasReady, restarting, needsRestart } = slot;
    const reason = running && wasReady && !restarting && needsRestart?.();
    if (!reason) return;
    say(`${running.label} ${reason}, so it is stopped`);
    slot.restarting = true;
    void end(running, stopSignalOf(running.name));
  }

  function run(slot: Slot, retryMs: number): void {
    const { name, label, beforeStart, watch } = slot.program;
    const since = performance.now();
    const onEnd = (how: string): void => {
      Object.assign(slot, { running: undefined, ended: how });
      if (stopping || slots.get(label) !== slot) return;
      report();
      const revives = slot.restarting || (typeof revive === "boolean" ? revive : revive(label));
      if (!revives || !slot.wasReady) return;
      const delay = performance.now() - since > LAST_RETRY_MS ? FIRST_RETRY_MS : retryMs;
      say(`${label} ended (${how}); starting it again`);
      slot.retry = setTimeout(run, delay, slot, Math.min(delay * 2, LAST_RETRY_MS));
    };
    try {
      beforeStart?.();
      slot.needsRestart = watch?.();
      const child = launch(slot.program);
      child.once("error", (error) => onEnd(error.message));
      child.once("exit", (code, killedBy) => onEnd(killedBy ?? byExit(code)));
      const identity = identify(child.pid);
      Object.assign(slot, { running: identity && { name, label, ...identity }, ended: undefined, restarting: false });
      report();
    } catch (error) {
      onEnd((error as Error).message);
    }
  }

  /** Starts the program and waits until it is ready. */
  async function start(program: Program): Promise<void> {
    const { label, log, isReady, usageExitCode } = program;
    const slot: Slot = { program };
    const earlier = slots.get(label)?.running;
    if (earlier && isAlive(earlier)) throw new Error(`${label} is running already`);
    const offset = sizeOf(log);
    const deadline = performance.now() + READY_TIMEOUT_MS;
    const failed = (how: string) =>
      new SetupError(
        `${label} ${how}. ${tailOf(log, offset)}`,
        slot.ended === byExit(usageExitCode) ? "usage" : "unreachable",
      );
    if (stopping) throw new Error("The stack is stopping.");
    clearTimeout(slots.get(label)?.retry);
    slots.set(label, slot);
    run(slot, FIRST_RETRY_MS);
    while (!(await isReady())) {
      if (slot.ended) throw failed(`could not start (${slot.ended})`);
      if (performance.now() > deadline) throw failed(`was not ready after ${READY_TIMEOUT_MS / 1000} s`);
      await sleep(25);
    }
    slot.wasReady = true;
  }

  const rotation = setInterval(() => {
    for (const { program } of slots.values()) attempt(() => rotateLog(program.log));
  }, ROTATE_EVERY_MS).unref();

  const watching = setInterval(() => {
    if (unreported) report();
    for (const slot of slots.values()) attempt(() => restartIfNeeded(slot));
  }, WATCH_EVERY_MS).unref();

  // For an owner that exits without calling stop().
  const forgetExit = onExit(() => {
    for (const running of processes()) {
      signal(running, running.name === "postgres" ? "SIGINT" : "SIGKILL");
      signal(running, "SIGCONT");
    }
  });

  async function stop(): Promise<void> {
    stopping = true;
    for (const timer of [rotation, watching]) clearInterval(timer);
    for (const { retry } of slots.values()) clearTimeout(retry);
    await endInOrder(processes());
    forgetExit();
  }

  return { start, adopt, stop, processes };
}
