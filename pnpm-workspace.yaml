packages:
  - packages/*
  - services/*
  - test
  - test/*

# Libraries that several packages use, each at one version.
catalog:
  "@nats-io/jetstream": ~3.4.0
  "@nats-io/nkeys": ^2.1.0
  "@nats-io/transport-node": ~3.4.0
  fastify: ^5.12.10
  fastify-type-provider-zod: ^7.0.0
  kysely: ^0.28.21
  postgres: 4.4.0
  prom-client: ^15.1.3
  safe-stable-stringify: ^3.0.1
  yaml: ^2.8.0
  zod: ^4.6.7
patchedDependencies:
  postgres@4.4.0: patches/postgres@4.4.0.patch

# The dialect's next major, which names postgres 4, needs Node 22. This one uses only `reserve`, `unsafe` and `end`.
peerDependencyRules:
  allowedVersions:
    kysely-postgres-js>postgres: "4"
