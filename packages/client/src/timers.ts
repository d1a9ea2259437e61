// Only what every JavaScript host has, so that the client runs where Node's modules are missing.

/** A longer timer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Gives the function that stops listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  signal.addEventListener("abort", listener);
  return () => signal.removeEventListener("abort", listener);
}

/** An abort ends the sleep early, without an error. */
export const sleep = (ms: number, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : Math.max(0, ms));
    const unlisten = signal && onAbort(signal, wake);
    function wake(): void {
      clearTimeout(timer);
      unlisten?.();
      resolve();
    }
  });
