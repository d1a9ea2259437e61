import * as z from "zod";

export const Action = z
  .string()
  .regex(/^[A-Za-z0-9_.:/-]{1,256}$/, "an action is 1 to 256 characters of A-Z a-z 0-9 _ . : / -");

export const Pattern = z
  .string()
  .regex(/^[A-Za-z0-9_.:/*-]{1,256}$/, "a pattern is 1 to 256 characters of A-Z a-z 0-9 _ . : / - and *");

/** The name of an agent, a role, a person or a group. */
export const Name = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9_.:@+-]{0,127}$/,
    "a name is 1 to 128 characters of A-Z a-z 0-9 _ . : @ + - and starts with a letter or digit",
  );

export const NatsKey = z.string().regex(/^U[A-Z2-7]{55}$/, "a public user key is 56 characters and starts with U");

/** One credential of an agent: a public NATS user key, or `T` and the hash of a bearer token. */
export const AgentKey = z
  .string()
  .regex(/^(U[A-Z2-7]{55}|T[0-9a-f]{64})$/, "a key starts with U or T; `gatehouse agent list` shows them");

export const GateId = z.string().regex(/^HG-[0-9A-Z]{1,32}$/, "a human gate's id looks like HG-4F7K2M9QX1B3");

export const TaskId = z.string().regex(/^TK-[0-9A-Z]{1,32}$/, "a task's id looks like TK-4F7K2M9QX1B3");

export const StandingId = z
  .string()
  .regex(/^SA-[0-9A-Z]{1,32}$/, "a standing approval's id looks like SA-4F7K2M9QX1B3");

export const Mark = z.string().regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "a mark is 1 to 64 characters of A-Z a-z 0-9 _ . -");

export const Time = z.iso.datetime();
export const Reason = z.string().max(2000);
