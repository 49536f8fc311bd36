# See docs/operator/installing.md. A setting with no value here is taken from .env, by that service alone.
name: holdfast

x-confined: &confined
  user: '1000:1000'
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped

x-holdfast: &holdfast
  <<: *confined
  image: holdfast
  pull_policy: never
  init: true

x-after-secrets: &after-secrets
  secrets: { condition: service_completed_successfully }

x-part: &part
  <<: *holdfast
  networks: [inside]
  depends_on:
    prepare: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
    interval: 15s
    start_period: 60s
  stop_grace_period: 30s

x-settings: &settings
  HOST: 0.0.0.0
  PORT: 3000
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  HOLDFAST_DATA_DIR: /srv/data
  # Docker keeps containers and volumes on one disk, so this folder's free space is Postgres's.
  HOLDFAST_POSTGRES_DISK_DIR: /srv/data
  HOLDFAST_METRICS_PORT: 9100
  HOLDFAST_DRAIN_SECONDS: 20
  HOLDFAST_LOG_LEVEL:
  HOLDFAST_OFFLINE:

services:
  gateway:
    <<: *part
    command: [serve, gateway]
    ports: ['${HOLDFAST_LISTEN:-127.0.0.1:3000}:3000']
    networks: [inside, edge]
    volumes: [secrets-gateway:/srv/secrets/gateway]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/gateway
      DATABASE_URL: postgres://holdfast_gateway@postgres/holdfast
      NATS_URL: nats://gateway@nats:4222
      HOLDFAST_ACCOUNT_URL: http://account:3000
      HOLDFAST_VAULT_URL: http://vault:3000
      HOLDFAST_ALERTS_URL: http://alerts:3000
      HOLDFAST_MAIL_URL: http://mail:3000
      HOLDFAST_DARK_WEB_URL: http://dark-web:3000
      HOLDFAST_EMAIL_HEALTH_URL: http://email-health:3000
      HOLDFAST_SOCIAL_URL: http://social:3000
      HOLDFAST_ANTIVIRUS_URL: http://antivirus:3000
      HOLDFAST_VPN_URL: http://vpn:3000
      HOLDFAST_BACKUP_URL: http://backup:3000
      HOLDFAST_PWNED_URL:
      HOLDFAST_EXTENSION_CHROME_URL:
      HOLDFAST_EXTENSION_EDGE_URL:
      HOLDFAST_EXTENSION_FIREFOX_URL:
      HOLDFAST_TRUSTED_PROXIES:
      HOLDFAST_REQUESTS_PER_MINUTE:

  account:
    <<: *part
    command: [serve, account]
    volumes: [secrets-account:/srv/secrets/account]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/account
      DATABASE_URL: postgres://holdfast_account@postgres/holdfast
      NATS_URL: nats://account@nats:4222
      HOLDFAST_SIGNUPS:
      HOLDFAST_SIGNUPS_PER_HOUR:
      HOLDFAST_INVITES_PER_USER:
      HOLDFAST_CASH_APP_HANDLE:
      HOLDFAST_HOLD_ORDERS:

  vault:
    <<: *part
    command: [serve, vault]
    volumes: [secrets-vault:/srv/secrets/vault]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/vault
      HOLDFAST_VAULT_QUOTA_MB:
      DATABASE_URL: postgres://holdfast_vault@postgres/holdfast
      NATS_URL: nats://vault@nats:4222

  alerts:
    <<: *part
    command: [serve, alerts]
    volumes: [secrets-alerts:/srv/secrets/alerts]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/alerts
      DATABASE_URL: postgres://holdfast_alerts@postgres/holdfast
      NATS_URL: nats://alerts@nats:4222

  mail:
    <<: *part
    command: [serve, mail]
    networks: [inside, outside]
    volumes: [secrets-mail:/srv/secrets/mail, letters:/srv/data]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/mail
      DATABASE_URL: postgres://holdfast_mail@postgres/holdfast
      NATS_URL: nats://mail@nats:4222
      SMTP_URL:
      HOLDFAST_MAIL_FROM:
      HOLDFAST_SUPPORT_EMAIL:
      HOLDFAST_MAIL_DIGEST_SECONDS:

  dark-web:
    <<: *part
    command: [serve, dark-web]
    networks: [inside, outside]
    volumes: [secrets-dark-web:/srv/secrets/dark-web]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/dark-web
      DATABASE_URL: postgres://holdfast_dark_web@postgres/holdfast
      NATS_URL: nats://dark-web@nats:4222
      HOLDFAST_HIBP_KEY:
      HOLDFAST_HIBP_URL:
      HOLDFAST_HIBP_PER_MINUTE:
      HOLDFAST_XPOSEDORNOT:
      HOLDFAST_XPOSEDORNOT_URL:
      HOLDFAST_2FA_DIRECTORY_URL:
      HOLDFAST_PASSWORD_RESOURCES_URL:
      HOLDFAST_BREACH_REUSE_SECONDS:

  email-health:
    <<: *part
    command: [serve, email-health]
    networks: [inside, outside]
    volumes: [secrets-email-health:/srv/secrets/email-health]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/email-health
      DATABASE_URL: postgres://holdfast_email_health@postgres/holdfast
      NATS_URL: nats://email-health@nats:4222
      HOLDFAST_DNS_SERVERS:

  social:
    <<: *part
    command: [serve, social]
    volumes: [secrets-social:/srv/secrets/social]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/social
      DATABASE_URL: postgres://holdfast_social@postgres/holdfast
      NATS_URL: nats://social@nats:4222

  antivirus:
    <<: *part
    command: [serve, antivirus]
    networks: [inside, scanning]
    volumes: [secrets-antivirus:/srv/secrets/antivirus]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/antivirus
      DATABASE_URL: postgres://holdfast_antivirus@postgres/holdfast
      NATS_URL: nats://antivirus@nats:4222
      HOLDFAST_CLAMD: ${HOLDFAST_CLAMD-clamav:3310}

  vpn:
    <<: *part
    command: [serve, vpn]
    volumes: [secrets-vpn:/srv/secrets/vpn]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/vpn
      DATABASE_URL: postgres://holdfast_vpn@postgres/holdfast
      NATS_URL: nats://vpn@nats:4222

  backup:
    <<: *part
    command: [serve, backup]
    networks: [inside, outside, storage]
    volumes: [secrets-backup:/srv/secrets/backup, backups:/srv/data]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/backup
      DATABASE_URL: postgres://holdfast_backup@postgres/holdfast
      NATS_URL: nats://backup@nats:4222
      HOLDFAST_S3_BUCKET: ${HOLDFAST_S3_BUCKET:-holdfast}
      HOLDFAST_S3_ACCESS_KEY: ${HOLDFAST_S3_ACCESS_KEY:-holdfast}
      HOLDFAST_BACKUP_QUOTA_MB:
      HOLDFAST_ATTACHMENT_QUOTA_MB:
      HOLDFAST_S3_URL:
      HOLDFAST_S3_REGION:
      HOLDFAST_S3_SECRET_KEY:
      HOLDFAST_S3_CREATE_BUCKET:

  dumps:
    <<: *part
    command: [serve, dumps]
    volumes: [secrets-dumps:/srv/secrets/dumps, dumps:/srv/data]
    environment:
      <<: *settings
      HOLDFAST_SECRETS_DIR: /srv/secrets/dumps
      DATABASE_URL: postgres://holdfast_dumps@postgres/holdfast

  # These two run to their end at each start. Only they see more than one part's secrets.
  secrets:
    <<: *holdfast
    build: { context: ., target: server }
    pull_policy: build
    restart: 'no'
    command: [server, secrets, /srv/secrets]
    network_mode: none
    volumes:
      - secrets-gateway:/srv/secrets/gateway
      - secrets-account:/srv/secrets/account
      - secrets-vault:/srv/secrets/vault
      - secrets-alerts:/srv/secrets/alerts
      - secrets-mail:/srv/secrets/mail
      - secrets-dark-web:/srv/secrets/dark-web
      - secrets-email-health:/srv/secrets/email-health
      - secrets-social:/srv/secrets/social
      - secrets-antivirus:/srv/secrets/antivirus
      - secrets-vpn:/srv/secrets/vpn
      - secrets-backup:/srv/secrets/backup
      - secrets-dumps:/srv/secrets/dumps
      - secrets-postgres:/srv/secrets/postgres
      - secrets-nats:/srv/secrets/nats
      - secrets-s3:/srv/secrets/s3
      # Mounted here first, these become the property of user 1000.
      - nats:/srv/nats
      - s3:/srv/s3
      - https:/srv/https

  prepare:
    <<: *holdfast
    restart: 'no'
    command: [server, prepare, /srv/secrets]
    networks: [inside]
    volumes_from: ['secrets:ro']
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }
    environment:
      HOLDFAST_SECRETS_DIR: /srv/secrets/postgres
      NATS_URL: nats://nats:4222
      DATABASE_URL: postgres://postgres@postgres/holdfast

  postgres:
    <<: *confined
    image: postgres:17
    user: postgres
    command: [postgres, -c, max_connections=300]
    tmpfs: [/tmp, '/var/run/postgresql:mode=1777']
    shm_size: 256m
    networks: [inside]
    volumes: ['secrets-postgres:/srv/secrets/postgres:ro', postgres:/var/lib/postgresql/data]
    depends_on: *after-secrets
    environment:
      POSTGRES_DB: holdfast
      POSTGRES_PASSWORD_FILE: /srv/secrets/postgres/database-password
    healthcheck:
      # Over TCP, which stays closed while the database is being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 60s

  nats:
    <<: *confined
    image: nats:2.11-alpine
    command: [nats-server, --config=/srv/secrets/nats/users.conf, --jetstream, --store_dir=/srv/nats, --http_port=8222]
    networks: [inside]
    volumes: ['secrets-nats:/srv/secrets/nats:ro', nats:/srv/nats]
    depends_on:
      # It reads its users as it starts, and an upgrade may change what they are allowed.
      secrets: { condition: service_completed_successfully, restart: true }
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz']
      interval: 5s
      start_period: 30s

  clamav:
    <<: *confined
    # The Alpine image has no ARM build.
    image: clamav/clamav-debian:stable
    user: clamav
    entrypoint: [/init-unprivileged]
    read_only: false
    networks: [scanning]
    volumes: ['./deploy/clamd.conf:/etc/clamav/clamd.conf:ro', signatures:/var/lib/clamav]
    healthcheck:
      test: [CMD, clamdscan, --ping=1]
      interval: 30s
      start_period: 10m

  https:
    <<: *confined
    profiles: [https]
    image: caddy:2
    command: [caddy, reverse-proxy, --from, '${PUBLIC_URL:-https://localhost}', --to, 'gateway:3000']
    cap_add: [NET_BIND_SERVICE]
    ports: ['80:80', '443:443']
    networks: [edge]
    volumes: [https:/srv/https]
    depends_on: *after-secrets
    environment:
      XDG_DATA_HOME: /srv/https
      XDG_CONFIG_HOME: /srv/https
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '443']
      interval: 15s

  s3:
    <<: *confined
    profiles: [s3]
    image: chrislusf/seaweedfs:4.18
    entrypoint: [weed]
    # Its other ports take no password, so they stay on loopback.
    command:
      - server
      - -dir=/srv/s3
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -s3.config=/srv/secrets/s3/identities.json
    networks: [storage]
    # The image keeps its index in /data, whatever -dir says. Without the index, no object can be found.
    volumes: ['secrets-s3:/srv/secrets/s3:ro', s3:/srv/s3, s3-index:/data]
    depends_on: *after-secrets
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8333/healthz']
      interval: 15s
      start_period: 60s

  vpn-node:
    profiles: [vpn]
    build: { context: ., target: vpn-node }
    command: [vpn-node, '${PUBLIC_URL:-https://localhost}']
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_ADMIN]
    devices: [/dev/net/tun]
    sysctls: { net.ipv4.ip_forward: 1 }
    ports: ['51820:51820/udp']
    networks: [tunnel]
    volumes: [vpn-node:/srv/data]
    environment:
      HOLDFAST_NODE_TOKEN:
    healthcheck:
      test: [CMD, wg, show, holdfast0, listen-port]
      interval: 30s

networks:
  inside: { internal: true }
  storage: { internal: true }
  edge:
  outside:
  scanning:
  tunnel:

volumes:
  postgres:
  nats:
  signatures:
  letters:
  backups:
  dumps:
  s3:
  s3-index:
  https:
  vpn-node:
  secrets-gateway:
  secrets-account:
  secrets-vault:
  secrets-alerts:
  secrets-mail:
  secrets-dark-web:
  secrets-email-health:
  secrets-social:
  secrets-antivirus:
  secrets-vpn:
  secrets-backup:
  secrets-dumps:
  secrets-postgres:
  secrets-nats:
  secrets-s3:
