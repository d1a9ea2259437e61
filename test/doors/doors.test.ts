import "./client.suite.ts";
import "./adapters.suite.ts";
import "./http.suite.ts";
import "./mcp-servers.suite.ts";
import "./mcp-revisions.suite.ts";
import "./json-text.suite.ts";
import "./tasks.suite.ts";
import "./docs.suite.ts";
// These come late, as the starter's catalogue holds for the whole fleet.
import "./hook.suite.ts";
import "./conversation.suite.ts";
// Last, as it stops the gate.
import "./every-door.suite.ts";
