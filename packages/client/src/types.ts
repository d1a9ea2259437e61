// The protocol's shapes, spelled out so that the packed declarations need neither its package nor zod.
// `protocol-agreement.ts` fails to compile when the two differ.

export type Args = Record<string, unknown>;

export type DecisionCode =
  | "invalid_request"
  | "revoked"
  | "frozen"
  | "self_widening"
  | "task_ended"
  | "explicit_deny"
  | "not_granted"
  | "outside_task"
  | "over_budget"
  | "review_rule"
  | "irreversible"
  | "escalate_rule"
  | "rejected"
  | "too_many_gates"
  | "granted"
  | "approved"
  | "standing_approval";

export type Decision = {
  agent: string | null;
  action: string | null;
  verdict: "ALLOW" | "DENY" | "ESCALATE";
  code: DecisionCode;
  tier: number;
  reversible: boolean;
  reason: string;
  matched_rule: string;
  human_gate_id: string | null;
  /** Where a person approves the call. An ESCALATE has it when the deployment has a public URL. */
  human_gate_url?: string | undefined;
  policy_version: number;
  audit_ref: string;
  at: string;
  task?: string | undefined;
  /** From the ban that denied the call: what to do instead. */
  message?: string | undefined;
  /** On `over_budget`: the budget, and how long until the call would fit, where waiting helps. */
  budget?: string | undefined;
  retry_after_ms?: number | undefined;
  /** The standing approval that allowed the call. */
  standing_approval?: string | undefined;
  /** The agent is being observed, and the tool runs in spite of this verdict. */
  enforced?: false | undefined;
  /** On ESCALATE: no human gate opened, and the person at the terminal answers instead. */
  terminal?: true | undefined;
};

export type GateState = "pending" | "approved" | "rejected" | "used" | "expired" | "cancelled";
export type Outcome = "succeeded" | "failed";
export type Grantable = { action: string; pin?: string };
export type ReplyErrorCode =
  "unavailable" | "busy" | "invalid_request" | "not_found" | "unauthorized" | "task_ended" | "too_many_tasks";

export type ConnectOptions = {
  /**
   * With a token, the decision service's URL. Default: `GATEHOUSE_DECISION_URL`.
   * With credentials, one NATS URL, or several with commas between them. Default: `GATEHOUSE_NATS_URL`.
   */
  url?: string | undefined;
  /** An agent's or a task's token, for HTTP. Default: `GATEHOUSE_AGENT_TOKEN`. Named but undefined, it is an error. */
  token?: string | undefined;
  /** The path or the bytes of the agent's credentials file. Default: `GATEHOUSE_CREDS`. */
  creds?: string | Uint8Array | undefined;
  /** The path of the authority that signed the broker's certificate. Default: `GATEHOUSE_NATS_CA`. */
  ca?: string | undefined;
};

type RequestOptions = {
  /** Default: 10 seconds for an answer, and 30 seconds in `wait`. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
};

export type DecideOptions = RequestOptions & {
  /** Recorded, and shown to approvers as the agent's own claim. It decides nothing. */
  context?: Args | undefined;
  /** The caller will show a prompt to the person at its terminal if the decision has `terminal: true`. */
  terminal?: boolean | undefined;
};

/** With `terminal`, a call that the person there may answer throws `pending`, with that decision. */
export type AuthorizeOptions = DecideOptions & {
  /** How long to wait for a person after ESCALATE. Default: 30 seconds. `Infinity` waits until the gate ends. */
  waitMs?: number | undefined;
  /** Called once for each human gate that the call meets. If it throws, the tool does not run. */
  onEscalate?: ((decision: Decision) => unknown) | undefined;
};

export type GuardOptions = Omit<AuthorizeOptions, "terminal">;

export type AdapterOptions = Omit<GuardOptions, "signal"> & {
  /** The action of a tool, by the tool's name. Any other tool is `tool:<name>`. */
  actions?: Record<string, string>;
};

type ArgumentTest = { glob: string[] } | { host: string[] } | { email: string[] } | { shell: string[] };

/** An action's pattern, alone or with conditions, as in a policy file. */
export type TaskRule =
  | string
  | {
      action: string;
      where?: Record<string, ArgumentTest> | undefined;
      when?: string | undefined;
      until?: string | undefined;
    };

export type TaskOptions = {
  /** While the agent has an open task of this name, that task is given. Only for a top task. */
  name?: string | undefined;
  /** Rules read these as `task.NAME`. Only for a top task; those below inherit them. */
  vars?: Args | undefined;
  /** A call in the task must also match one of these. Without it the task narrows nothing. */
  only?: TaskRule[] | undefined;
  /** Default: 24 hours. A task never outlives the one above it. */
  ttlMs?: number | undefined;
};

/** Permission to run one call. */
export type Pass = {
  /** The copy of the arguments that was judged. Run the tool on this. */
  args: Args;
  decision: Decision;
  /** Reports how the call ended, in the background. */
  end(outcome: Outcome): void;
};

/** What a connection and a task have in common. Whatever gets no answer rejects with a `GateError`. */
export type Client = {
  /** Asks once. DENY and ESCALATE are answers, not errors. */
  decide(action: string, args?: object, options?: DecideOptions): Promise<Decision>;
  /** The human gate's state, as soon as it is no longer pending or at the timeout. */
  wait(humanGateId: string, options?: RequestOptions): Promise<GateState>;
  /** Records how an allowed call ended, and gives the report's own `audit_ref`. */
  report(auditRef: string, outcome: Outcome): Promise<string>;
  /** Those of the actions that some arguments could get granted. It is no verdict. */
  grantable(actions: readonly string[]): Promise<Grantable[]>;
  /** Wraps a tool, so that it runs once, when the gate lets it, on the copy of its arguments that was judged. */
  guard<Input = void, Result = unknown>(
    action: string,
    tool: (args: Input) => Result | PromiseLike<Result>,
    options?: GuardOptions,
  ): (args: Input) => Promise<Result>;
  /** All that `guard` does before the tool runs, for a caller that runs the tool itself. */
  authorize(action: string, args: unknown, options?: AuthorizeOptions): Promise<Pass>;
  /** Opens a task: the same agent, narrowed. Called on a task, or with a task's token, it opens one below that task. */
  task(options?: TaskOptions): Promise<Task>;
};

/** One piece of an agent's work. Its calls go over the connection that opened it. */
export type Task = Client & {
  readonly id: string;
  /** For a sub-agent's `connect({ url, token })`. It reaches only this task and those below. */
  readonly token: string;
  readonly expiresAt: Date;
  /** Ends this task and those below, and cancels their open human gates. */
  end(): Promise<void>;
};

/** One agent's connection. */
export type Gate = Client & {
  /** Asks in a task that is already open. */
  join(taskId: string): Client;
  /** Lets outcome reports arrive, then disconnects. */
  close(): Promise<void>;
};
