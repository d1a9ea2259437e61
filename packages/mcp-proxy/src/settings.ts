import type { Client } from "@gatehouse/client";
import type { Target } from "./upstream.ts";

export type ProxySettings = {
  /** The server's name in actions. */
  name: string;
  target: Target;
  /** Asks the gate, in the proxy's task if it has one. */
  client: Pick<Client, "decide" | "authorize" | "grantable">;
  waitMs: number;
  /** Tells the operator, never the agent. */
  warn(text: string): void;
};
