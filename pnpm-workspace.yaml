packages:
  - shell-app
  - mf-*
  - gateway
  - services/*
  - packages/*

# No dependency needs its install script: binaries arrive as optional packages.
ignoredBuiltDependencies:
  - esbuild

# One version of each library. A tilde or an exact version holds back a release that drops Node 20.
catalog:
  '@axe-core/playwright': ^4.14.1
  '@electric-sql/pglite': 0.6.2
  '@electric-sql/pglite-tools': 0.5.2
  '@fastify/cookie': ^11.1.6
  '@fastify/http-proxy': ^11.6.5
  '@fastify/rate-limit': ^11.3.0
  '@fastify/session': ^11.1.3
  '@fastify/static': ^11.0.0
  '@fontsource-variable/inter': ^5.3.2
  '@module-federation/enhanced': ^2.9.7
  '@nats-io/jetstream': 3.4.0
  '@nats-io/transport-node': 3.4.0
  '@playwright/test': ^1.66.1
  '@radix-ui/react-toast': ^1.3.6
  '@rspack/cli': ^2.3.7
  '@rspack/core': ^2.3.7
  '@rspack/dev-server': ^2.2.3
  '@rspack/plugin-react-refresh': ^2.0.4
  '@scure/base': ^2.4.0
  '@serenity-kit/opaque': ^1.1.0
  '@tanstack/react-query': ^5.108.9
  '@tanstack/react-virtual': ^3.15.4
  '@types/node': ^20.19.0
  '@types/pg': ^8.23.1
  '@types/react': ^19.3.4
  '@types/react-dom': ^19.3.0
  '@zxcvbn-ts/core': ^4.3.0
  '@zxcvbn-ts/language-common': ^4.2.0
  '@zxcvbn-ts/language-en': ^4.1.1
  antd: ^6.7.4
  comlink: ^4.4.2
  compare-versions: ^6.1.1
  date-fns: ^4.4.0
  dequal: ^2.0.3
  esbuild: ^0.28.2
  fastify: ^5.12.10
  idb: ^8.0.4
  jotai: ~2.20.0
  jsqr: ^1.4.0
  kysely: ~0.28.0
  lucide-react: ^1.95.0
  otpauth: ^9.6.0
  pg: ^8.23.1
  pino: ^10.4.0
  qrcode: ^1.5.4
  react: ^19.3.1
  react-dom: ^19.3.1
  react-refresh: ^0.19.0
  react-router-dom: ^7.18.8
  simple-icons: ^16.38.0
  zod: ^4.6.7
