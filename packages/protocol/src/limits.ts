const KIB = 1024;
const MIB = 1024 * KIB;
const DAY_MS = 24 * 3_600_000;

/** How long a replica may trust a policy version, counted from when it sent the read. */
export const LEASE_MS = 50;

export const MAX_REQUEST_BYTES = MIB;
export const MAX_REQUEST_DEPTH = 64;

/** In one `guarded` request. They fit the work budget of one call under the starter policy. */
export const MAX_GUARDED_PATHS = 200;

export const MAX_IN_FLIGHT_PER_AGENT = 1024;
export const MAX_BYTES_PER_SECOND_PER_AGENT = 16 * MIB;
export const MAX_BYTES_IN_FLIGHT_PER_REPLICA = 64 * MIB;

export const MAX_OPEN_GATES_PER_AGENT = 100;
export const DEFAULT_GATE_TTL_MS = DAY_MS;
export const DEFAULT_WAIT_MS = 30_000;
export const MAX_WAIT_MS = 600_000;

/** A wait holds almost nothing. Past this many of one agent, the oldest is answered early, as it was likely abandoned. */
export const MAX_WAITS_PER_AGENT = 1024;

/** A key that is revoked or belongs to nobody gets this many requests a second, after a burst, at each replica. */
export const DEAD_KEY_RATE = { perSecond: 5, burst: 100 };

export const DEFAULT_TASK_TTL_MS = DAY_MS;
export const MAX_TASK_TTL_MS = 30 * DAY_MS;
export const MAX_TASK_DEPTH = 16;
/** Vars are recorded with every call of the task. */
export const MAX_TASK_VARS_BYTES = 2 * KIB;
export const MAX_TASK_ONLY_BYTES = 8 * KIB;
/** Of a task and all above it, since a replica is sent them together. */
export const MAX_TASK_PATH_BYTES = 32 * KIB;
export const MAX_TASK_ONLY_RULES = 64;
/** The names that are remembered after their task has ended count as well. */
export const MAX_TASKS_PER_AGENT = 100_000;
/** Far lower, so that a sub-agent cannot use up the tasks of its whole agent. */
export const MAX_TASKS_PER_TREE = 10_000;
/** Of the `only` rules of an agent's open tasks together. */
export const MAX_TASK_BYTES_PER_AGENT = 32 * MIB;
/** How long the name of an ended task keeps its marks and totals, or stays barred. */
export const TASK_NAME_MEMORY_MS = 30 * DAY_MS;

/** An agent chooses the `by` values, and each takes memory until its window has passed. */
export const MAX_TOTALS_PER_BUDGET = 250_000;
/** Where the clocks of a replica and governance differ by more, nobody knows which windows and lifetimes have passed. */
export const MAX_CLOCK_SKEW_MS = 4 * 60_000;
export const DEFAULT_STANDING_CALLS = 100;
export const MAX_OBSERVE_MS = 30 * DAY_MS;

export const MAX_APPLY_BYTES = 64 * MIB;
/** An event must fit one message of a broker with the default `max_payload`. */
export const MAX_EVENT_BYTES = 960 * KIB;
