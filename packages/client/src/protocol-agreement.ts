import type { GateState } from "@gatehouse/protocol/gates";
import type * as wire from "@gatehouse/protocol/wire";
import type * as client from "./types.ts";

type Protocol = [
  wire.Decision,
  GateState,
  wire.Outcome,
  wire.GrantableReply["actions"],
  wire.ErrorCode,
  wire.TaskRequest["only"],
];
type Client = [
  client.Decision,
  client.GateState,
  client.Outcome,
  client.Grantable[],
  client.ReplyErrorCode,
  client.TaskOptions["only"],
];

type Within<Part extends Whole, Whole> = Part;
export type Agreement = [Within<Client, Protocol>, Within<Protocol, Client>];
