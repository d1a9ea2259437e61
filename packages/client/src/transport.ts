// For the coding agents' hook, which brings a connection of its own. The packed client does not offer these.
export { createClient } from "./client.ts";
export type { Connection } from "./connection.ts";
export { readCredentials } from "./credentials.ts";
export { GateError } from "./gate-error.ts";
export { openHttp } from "./http.ts";
export { chosenToken, isTaskToken } from "./settings.ts";
