// A real OIDC provider on loopback. Whoever `signsIn` names passes its login page at once.
import { once } from "node:events";
import { createServer } from "node:http";
import { parseEnv } from "node:util";
import Provider from "oidc-provider";
import { examples } from "../harness/manual.ts";

export const CLIENT_SECRET = "a-secret-of-the-test-client";

export async function listenOnLoopback(handler?) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { server, url: `http://127.0.0.1:${server.address().port}`, stop };
}

export async function startProvider() {
  const { server, url: issuer, stop } = await listenOnLoopback();
  const accounts = new Map();
  let accountId;

  /** Governance must know the issuer before the provider can know governance's address. */
  function register(redirectUri, authMethod = "client_secret_post") {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: "gatehouse",
          client_secret: CLIENT_SECRET,
          redirect_uris: [redirectUri],
          token_endpoint_auth_method: authMethod,
        },
      ],
      clientAuthMethods: [authMethod],
      claims: { email: ["email", "email_verified"], profile: ["groups"] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      cookies: { keys: ["test"] },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts.get(sub) }) }),
    });
    const answer = provider.callback();
    server.on("request", async (request, response) => {
      if (!request.url.startsWith("/interaction/")) return answer(request, response);
      const grant = new provider.Grant({ accountId, clientId: "gatehouse" });
      grant.addOIDCScope("openid email profile");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      await provider.interactionFinished(request, response, result);
    });
  }

  function signsIn(sub, claims) {
    accountId = sub;
    accounts.set(sub, { email_verified: true, ...claims });
  }

  /** Goes through the provider as a new browser would, and gives the query string that it comes back with. */
  async function visit(url) {
    const cookies = new Map();
    while (url.startsWith(issuer)) {
      const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
      for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
      if (!response.headers.has("location")) throw new Error(await response.text());
      url = new URL(response.headers.get("location"), url).href;
    }
    return new URL(url).search;
  }

  /** Those of the manual, for a file that holds `CLIENT_SECRET`. */
  const settings = (secretFile) => ({
    ...parseEnv(examples("docs/human-gates.md", "dotenv")[0]),
    GATEHOUSE_OIDC_ISSUER: issuer,
    GATEHOUSE_OIDC_CLIENT_SECRET_FILE: secretFile,
  });

  return { issuer, settings, register, signsIn, visit, stop };
}
