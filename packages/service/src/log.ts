import type { ServiceName } from "@gatehouse/protocol/subjects";
import { destination, type Logger, pino } from "pino";
import { messageOf } from "./failure.ts";
import type { CommonSettings } from "./settings.ts";

export type Log = Logger;

/** Lines that cannot be written wait up to this many bytes, and later ones are dropped. */
const UNWRITTEN_BYTES = 2 ** 20;

/** A full disk under the log must not end a service, least of all a replica with records that the ledger lacks. */
const standardOutput = () => destination({ sync: true, maxLength: UNWRITTEN_BYTES }).on("error", () => {});

export const createLog = (service: ServiceName, settings: CommonSettings): Log =>
  pino(
    {
      name: service,
      level: settings.GATEHOUSE_LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // A database error carries its query's parameters, which may be a call's arguments.
      serializers: { err: messageOf },
    },
    standardOutput(),
  );
