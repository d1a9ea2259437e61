import { hash, randomBytes } from "node:crypto";

/** The hash that chains events and binds a payload to its entry. */
export const digest = (text: string | Uint8Array): string => hash("sha256", text, "base64url");

export const AGENT_TOKEN_PREFIX = "gatehouse_agent_";

export const TASK_TOKEN_PREFIX = "gatehouse_task_";

export const newToken = (holder: "agent" | "person"): string =>
  `${holder === "agent" ? AGENT_TOKEN_PREFIX : "gatehouse_person_"}${randomBytes(32).toString("hex")}`;

/** How a bearer token is known without being stored. */
export const tokenKey = (token: string): string => `T${hash("sha256", token, "hex")}`;
