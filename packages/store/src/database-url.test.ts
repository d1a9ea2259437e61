import { expect, it } from "vitest";
import { driverUrl } from "./database-url.ts";

const at = (query) => `postgres://app:p%40ss@one,two/gatehouse?${query}`;

it.each([
  ["sslmode=require&channel_binding=require", "sslmode=require&channel_binding=require"],
  ["channel_binding=require", "channel_binding=require&sslmode=require"],
  ["keepalives=1&gssencmode=disable&sslmode=verify-full&sslsni=1", "sslmode=verify-full"],
])("gives the driver %s as %s", (given, wanted) => {
  expect(driverUrl(at(given))).toBe(at(wanted));
});

it.each(["gssencmode=require", "sslcrl=revoked.pem", "ssl_min_protocol_version=TLSv1.3", "hostaddr=127.0.0.1"])(
  "refuses %s by name, and does not drop it",
  (query) => {
    expect(() => driverUrl(at(query))).toThrow(`cannot honour ${query.split("=")[0]} in`);
  },
);
