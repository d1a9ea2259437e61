// The driver sends each URL parameter that it does not know to the server, which refuses those that are libpq's own.

/** These tune libpq, and a connection without them is no less safe. Gatehouse sets its own keep-alive and encoding. */
const TUNING = [
  "client_encoding",
  "fallback_application_name",
  "gssdelegation",
  "gsslib",
  "keepalives",
  "keepalives_count",
  "keepalives_idle",
  "keepalives_interval",
  "krbsrvname",
  "load_balance_hosts",
  "sslcompression",
  "sslsni",
  "tcp_user_timeout",
];

/** These say whom to trust or where to connect. The driver cannot follow them, but does as the listed values ask. */
const UNSUPPORTED: Record<string, readonly string[]> = {
  gssencmode: ["disable", "prefer"],
  hostaddr: [],
  passfile: [],
  requirepeer: [],
  requiressl: ["0"],
  service: [],
  ssl_max_protocol_version: ["TLSv1.3"],
  ssl_min_protocol_version: ["TLSv1", "TLSv1.1", "TLSv1.2"],
  sslcertmode: ["allow"],
  sslcrl: [],
  sslcrldir: [],
  sslpassword: [],
};

/** Turns a URL that was written for libpq into one for the driver. Throws if that would weaken the connection. */
export function driverUrl(url: string): string {
  const start = url.indexOf("?");
  if (start < 0) return url;
  const parameters = new URLSearchParams(url.slice(start));
  for (const [name, met] of Object.entries(UNSUPPORTED)) {
    if (parameters.getAll(name).some((value) => !met.includes(value))) {
      const advice = met.length > 0 ? `Set it to ${met.join(" or ")}, or leave it out.` : "Leave it out.";
      throw new Error(`Gatehouse cannot honour ${name} in a database URL. ${advice}`);
    }
  }
  for (const name of [...TUNING, ...Object.keys(UNSUPPORTED)]) parameters.delete(name);
  // Channel binding needs TLS, which libpq tries unasked and the driver does not.
  if (parameters.get("channel_binding") === "require" && !parameters.has("sslmode")) {
    parameters.set("sslmode", "require");
  }
  return `${url.slice(0, start)}?${parameters}`;
}
