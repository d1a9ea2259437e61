#!/usr/bin/env bash
# Installs Gatehouse outside the checkout, as a user would, and uses it.
#   infra/check-package.sh        from the tarball of `npm pack`
#   infra/check-package.sh --git  from the last commit, by its git URL
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
gatehouse=$work/app/node_modules/.bin/gatehouse
export GATEHOUSE_HOME="$work/a home"
unset GATEHOUSE_URL GATEHOUSE_TOKEN GATEHOUSE_NATS_URL GATEHOUSE_CREDS GATEHOUSE_DECISION_URL GATEHOUSE_AGENT_TOKEN

finish() {
  if [ -x "$gatehouse" ]; then "$gatehouse" down >/dev/null; fi
  rm -rf "$work"
}
trap finish EXIT
trap 'echo "check-package: failed at line $LINENO: $BASH_COMMAND" >&2' ERR

case "${1-}" in
  --git) package="git+file://$checkout" ;;
  "")
    (cd "$checkout" && npm pack --silent --pack-destination "$work" >/dev/null)
    package=$(echo "$work"/*.tgz)
    ;;
  *) echo "usage: $0 [--git]" >&2 && exit 2 ;;
esac

# The client is packed from files that were never built, as in a fresh clone.
mkdir "$work/clone"
git -C "$checkout" ls-files -z | tar -C "$checkout" --null -T - -cf - | tar -C "$work/clone" -xf -
client=$work/clone/$(cd "$work/clone" && npm pack --silent ./packages/client)

mkdir "$work/app" && cd "$work/app"
echo '{ "private": true }' >package.json
npm install --no-audit --no-fund --loglevel=error "$package" "$client"

"$gatehouse" demo >/dev/null
"$gatehouse" up --detach >/dev/null
"$gatehouse" doctor >/dev/null
printf 'agent: packed\nallow: [read:docs]\ntools:\n  read:docs: { tier: 0, reversible: true }\n' >policy.yaml
"$gatehouse" apply policy.yaml --yes >/dev/null
"$gatehouse" agent enroll packed --out packed.creds >/dev/null
"$gatehouse" decide read:docs --creds packed.creds >/dev/null
"$gatehouse" audit verify >/dev/null

STATUS=$("$gatehouse" status --json) node --input-type=module <<'JS'
import assert from "node:assert/strict";
import { connect } from "@gatehouse/client";

const { governance_url, nats_url } = JSON.parse(process.env.STATUS);
const client = await connect({ url: nats_url, creds: "packed.creds" });
assert.equal((await client.decide("read:docs").finally(client.close)).verdict, "ALLOW");

const page = await (await fetch(governance_url)).text();
const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
assert(script, "the console's page names no script");
const response = await fetch(new URL(script, governance_url));
assert.match(`${response.status} ${response.headers.get("content-type")}`, /^200 .*javascript/);
JS

echo "check-package: the demo, the stack, the client and the console work from $package"
