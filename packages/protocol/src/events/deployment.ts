import * as z from "zod";
import { Violation } from "../violations.ts";
import { event } from "./event.ts";

export const DeploymentEvent = z.discriminatedUnion("type", [event("ViolationRecorded", Violation.shape)]);
