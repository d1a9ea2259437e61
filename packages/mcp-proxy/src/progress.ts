import type { Decision } from "@gatehouse/client";
import type { Progress, ServerContext } from "@modelcontextprotocol/server";
import { withCarried } from "./verbatim.ts";

const TICK_MS = 5000;

export function sendProgress({ mcpReq }: ServerContext, progress: Progress): void {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  // A client that has gone needs no progress.
  mcpReq.notify({ method: "notifications/progress", params: { ...progress, progressToken } }).catch(() => {});
}

/** The server's progress, counted on from the `sent` steps of waiting for a person, since progress may only grow. */
export function movedOn(reported: Progress, sent: number): Progress {
  if (sent === 0) return reported;
  const { progress, total } = reported;
  return { ...withCarried(reported), progress: progress + sent, total: total && total + sent };
}

/** Keeps a client informed, and its timeout from firing, while a person decides. */
export function waitingProgress(context: ServerContext) {
  let sent = 0;
  let timer: NodeJS.Timeout | undefined;
  return {
    start({ human_gate_id, human_gate_url }: Decision): void {
      const message = `Waiting for a person to approve ${human_gate_url ?? human_gate_id}`;
      const tick = () => sendProgress(context, { progress: sent++, message });
      clearInterval(timer);
      timer = setInterval(tick, TICK_MS);
      tick();
    },
    stop: () => clearInterval(timer),
    sent: () => sent,
  };
}
