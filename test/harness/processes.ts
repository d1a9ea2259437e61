// Real processes that a test can kill, pause and start again. Unless a test asks for `supervise`, one that ends stays
// down, so a crash shows.
import { execFileSync } from "node:child_process";
import { end, type Identity, identify, signal } from "@gatehouse/stack/processes/identity";
import { type Program, stopSignalOf } from "@gatehouse/stack/processes/program";
import { createSupervisor, type Running } from "@gatehouse/stack/processes/supervisor";

export type RestartOptions = {
  /** Settings for this start alone. */
  env?: Record<string, string>;
  /** False for a start that is not expected to get ready. */
  ready?: boolean;
};

export type Control = {
  /** kill -9. It stays down until `restart`. */
  kill(): Promise<void>;
  pause(): Promise<void>;
  resume(): Promise<void>;
  /** Stops it gently if it runs, and starts it on the same port. */
  restart(options?: RestartOptions): Promise<void>;
};

export type Processes = ReturnType<typeof createProcesses>;

/** Each Postgres backend has a process group of its own, so they are found by their parent. */
export function familyOf(parent: Identity) {
  const table = execFileSync("ps", ["-A", "-o", "ppid=,pid="], { encoding: "utf8" });
  const children = [...table.matchAll(new RegExp(`^ *${parent.pid} +(\\d+)`, "gm"))];
  return [parent, ...children.flatMap(([, pid]) => identify(Number(pid)) ?? [])];
}

export function createProcesses(onChange: (processes: Running[]) => void = () => {}) {
  const supervised = new Set<string>();
  const supervisor = createSupervisor({ revive: (label) => supervised.has(label), onChange, say: console.error });
  const controls = new Map<string, Control>();

  function controlOf(program: Program): Control {
    const running = () => supervisor.processes().filter(({ label }) => label === program.label);
    const send = async (name: NodeJS.Signals) => {
      // The parent first, so that it starts no child unseen.
      for (const parent of running()) signal(parent, name);
      for (const member of running().flatMap(familyOf)) signal(member, name);
    };
    return {
      async kill() {
        supervised.delete(program.label);
        await Promise.all(
          running()
            .flatMap(familyOf)
            .map((member) => end(member, "SIGKILL")),
        );
      },
      pause: () => send("SIGSTOP"),
      resume: () => send("SIGCONT"),
      async restart({ env, ready = true } = {}) {
        supervised.delete(program.label);
        await send("SIGCONT");
        for (const parent of running()) await end(parent, stopSignalOf(program.name));
        const isReady = ready ? program.isReady : async () => true;
        await supervisor.start({ ...program, env: { ...program.env, ...env }, isReady });
      },
    };
  }

  return {
    controls,
    /** Until it is next killed or restarted, the process is started again when it ends, as in a local stack. */
    supervise: (label: string) => void supervised.add(label),
    list: supervisor.processes,
    async start(program: Program): Promise<void> {
      controls.set(program.label, controlOf(program));
      await supervisor.start(program);
    },
    async stop(): Promise<void> {
      supervised.clear();
      for (const member of supervisor.processes().flatMap(familyOf)) signal(member, "SIGCONT");
      // The data is thrown away, so only Postgres stops gently: it must give back its shared memory.
      for (const running of supervisor.processes()) if (running.name !== "postgres") signal(running, "SIGKILL");
      await supervisor.stop();
    },
  };
}
