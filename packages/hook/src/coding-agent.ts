import type { Call } from "./calls.ts";
import type { HookEvent, RawEvent } from "./event.ts";

/** With `defer` the gate has no objection, and the coding agent's own permission rules decide. */
export type Answer = { readonly kind: "allow" | "defer" | "ask" | "deny"; readonly reason: string };

/** How to start the hook, for a settings file. */
export type Launch = { readonly command: string; readonly timeoutSeconds: number; readonly managed: boolean };

/** What is added to a settings file: an entry in the list of each event, and other keys. */
export type Additions = { readonly hooks: Record<string, object>; readonly settings?: Record<string, unknown> };

/** All that differs from one coding agent to the next. */
export type CodingAgent = {
  readonly title: string;
  read(raw: RawEvent, env: NodeJS.ProcessEnv): HookEvent;
  toCall(event: HookEvent): Call;
  /** What goes to standard output. The event is missing if it could not be read. */
  write(answer: Answer, event?: HookEvent): object;

  /** The folder of its settings, in a home and in a project, and the variable that moves the one in the home. */
  readonly folder: string;
  readonly folderVariable?: string;
  /** The files in that folder that can switch a hook off. The hook is installed in the first. */
  readonly settingsFiles: readonly [string, ...string[]];
  /** The file that only an administrator can change. */
  readonly managedFile: { readonly linux: string; readonly darwin: string };
  additions(launch: Launch): Additions;
  /** What the user has to do after installing. */
  readonly nextStep: string;
};
