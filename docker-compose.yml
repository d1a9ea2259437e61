# Gatehouse on one machine: docker compose up --build --detach --wait. See docs/operations.md.
name: gatehouse

x-gatehouse: &gatehouse
  image: gatehouse:local
  # The image is built here, by `init`, and is in no registry.
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging: &logging
    driver: local

x-service: &service
  <<: *gatehouse
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
    interval: 5s
    timeout: 3s
    start_period: 60s

x-settings: &settings
  GATEHOUSE_NATS_URL: nats://nats:4222
  GATEHOUSE_HOST: 0.0.0.0
  GATEHOUSE_PORT: "8080"
  GATEHOUSE_ALLOWED_HOSTS: ${GATEHOUSE_ALLOWED_HOSTS:-localhost},governance,decision-1,decision-2,auditor
  GATEHOUSE_LOG_LEVEL: ${GATEHOUSE_LOG_LEVEL:-info}

x-decision: &decision
  <<: *service
  command: [serve, decision]
  networks: [default]
  volumes: ["decision-keys:/gatehouse/keys/decision:ro"]
  environment:
    <<: *settings
    GATEHOUSE_NATS_CREDS: /gatehouse/keys/decision/nats.creds
    GATEHOUSE_NATS_DOOR_CREDS: /gatehouse/keys/decision/door.creds
    GATEHOUSE_CALL_KEY_FILE: /gatehouse/keys/decision/call.key

services:
  # Makes the keys that are missing. It is also the way to run `doctor`, `rotate`, `user recover` and `restore --record`.
  init:
    <<: *gatehouse
    build: { context: ., dockerfile: infra/Dockerfile }
    command: [init, --database-url, "postgres://postgres:5432/gatehouse?sslmode=disable"]
    networks: [default, database]
    environment:
      GATEHOUSE_HOME: /gatehouse
      GATEHOUSE_NATS_URL: nats://nats:4222
    volumes:
      - root-keys:/gatehouse/keys
      - postgres-keys:/gatehouse/keys/postgres
      - nats-keys:/gatehouse/keys/nats
      - governance-keys:/gatehouse/keys/governance
      - decision-keys:/gatehouse/keys/decision
      - auditor-keys:/gatehouse/keys/auditor
      - checkpoints:/gatehouse/checkpoints
      # A new volume takes its owner from the first image that mounts it, and NATS runs as this one's user.
      - nats-data:/gatehouse/nats

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    logging: *logging
    shm_size: 256mb
    networks: [database]
    depends_on:
      init: { condition: service_completed_successfully }
    environment:
      POSTGRES_USER: gatehouse_owner
      POSTGRES_DB: gatehouse
      POSTGRES_PASSWORD_FILE: /gatehouse/keys/postgres/password
      POSTGRES_INITDB_ARGS: --auth=scram-sha-256 --encoding=UTF8 --locale=C
    volumes:
      - postgres-keys:/gatehouse/keys/postgres:ro
      - postgres-data:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that sets the database up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gatehouse_owner, --dbname, gatehouse]
      interval: 2s
      start_period: 60s

  nats:
    image: nats:2.14.3-alpine
    user: "1000:1000"
    restart: unless-stopped
    logging: *logging
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    depends_on:
      init: { condition: service_completed_successfully }
    command: [nats-server, --config, /gatehouse/keys/nats/nats.conf, --addr, 0.0.0.0, --port, "4222", --store_dir, /gatehouse/nats]
    environment: { GOGC: "400" }
    ports: ["127.0.0.1:4222:4222"]
    volumes:
      - nats-keys:/gatehouse/keys/nats:ro
      - nats-data:/gatehouse/nats
    healthcheck:
      # The monitoring port has no password, so it stays off. The server opens this one once its streams are loaded.
      test: [CMD, nc, -z, 127.0.0.1, "4222"]
      interval: 2s
      start_period: 60s

  migrate:
    <<: *gatehouse
    command: [migrate]
    networks: [database]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      GATEHOUSE_HOME: /gatehouse
    volumes:
      - postgres-keys:/gatehouse/keys/postgres:ro
      - governance-keys:/gatehouse/keys/governance:ro
      - auditor-keys:/gatehouse/keys/auditor:ro

  governance:
    <<: *service
    command: [serve, governance]
    networks: [default, database]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["governance-keys:/gatehouse/keys/governance:ro"]
    environment:
      <<: *settings
      GATEHOUSE_NATS_CREDS: /gatehouse/keys/governance/nats.creds
      GATEHOUSE_DATABASE_URL_FILE: /gatehouse/keys/governance/database.url
      GATEHOUSE_AGENT_SIGNER_FILE: /gatehouse/keys/governance/agent-signer.json
      GATEHOUSE_ADMIN_TOKEN_FILE: /gatehouse/keys/governance/first-admin.token
      GATEHOUSE_AUDITOR_URL: http://auditor:8080
      GATEHOUSE_PUBLIC_URL: ${GATEHOUSE_PUBLIC_URL:-http://127.0.0.1:8080}
      # A setting with no value is taken from the shell or from .env, if it is set there.
      GATEHOUSE_DECISIONS_MAX_BYTES:
      GATEHOUSE_RECOVER:
      GATEHOUSE_WEBHOOKS_FILE:
      GATEHOUSE_OIDC_ISSUER:
      GATEHOUSE_OIDC_CLIENT_ID:
      GATEHOUSE_OIDC_CLIENT_SECRET_FILE:
      GATEHOUSE_OIDC_ROLES:
      GATEHOUSE_OIDC_APPROVER_GROUPS:
      GATEHOUSE_OIDC_SCOPES:
      GATEHOUSE_OIDC_NAME_CLAIM:
      GATEHOUSE_OIDC_GROUPS_CLAIM:

  decision-1:
    <<: *decision
    ports: ["127.0.0.1:8081:8080"]

  decision-2:
    <<: *decision
    ports: ["127.0.0.1:8082:8080"]

  auditor:
    <<: *service
    command: [serve, auditor]
    networks: [default, database]
    volumes:
      - auditor-keys:/gatehouse/keys/auditor:ro
      - checkpoints:/gatehouse/checkpoints
    environment:
      <<: *settings
      GATEHOUSE_NATS_CREDS: /gatehouse/keys/auditor/nats.creds
      GATEHOUSE_DATABASE_URL_FILE: /gatehouse/keys/auditor/database.url
      GATEHOUSE_CHECKPOINT_KEY_FILE: /gatehouse/keys/auditor/checkpoint.key
      GATEHOUSE_CHECKPOINT_DIR: /gatehouse/checkpoints
      GATEHOUSE_PAYLOAD_RETENTION:

networks:
  default:
  database: { internal: true }

volumes:
  root-keys:
  postgres-keys:
  nats-keys:
  governance-keys:
  decision-keys:
  auditor-keys:
  checkpoints:
  postgres-data:
  nats-data:
