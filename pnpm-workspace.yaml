packages:
  - shell-app
  - mf-*
  - extension
  - gateway
  - services/*
  - packages/*

# One version of each library. A tilde or an exact version holds back a release that drops Node 20.
catalog:
  # The version that antd itself uses.
  '@ant-design/cssinjs': ^2.1.2
  '@aws-sdk/client-s3': 3.1194.0
  '@bufbuild/protobuf': ^2.17.0
  '@commander-js/extra-typings': ~14.0.0
  # The root package.json names the same version, for npm, which knows no catalog.
  '@electric-sql/pglite': 0.6.2
  '@exodus/bytes': ^1.16.0
  '@fastify/cookie': ^11.1.6
  '@fastify/http-proxy': ^11.7.2
  '@fastify/rate-limit': ^11.3.0
  '@fastify/session': ^11.1.3
  '@fastify/static': ^11.0.0
  '@fontsource-variable/inter': ^5.3.2
  '@hpke/core': ^1.10.1
  '@levischuck/tiny-cbor': ^0.2.11
  '@module-federation/enhanced': ^2.9.7
  '@module-federation/runtime-core': ^2.9.7
  '@msgpack/msgpack': ^3.1.3
  '@nats-io/jetstream': 3.4.0
  '@nats-io/transport-node': 3.4.0
  # The release that uses the same @noble/hashes.
  '@noble/curves': ~2.4.0
  '@noble/hashes': ^2.4.0
  '@peculiar/asn1-schema': ^2.11.0
  '@peculiar/asn1-x509': ^2.11.0
  '@peculiar/x509': ^2.2.0
  '@playwright/test': ^1.66.1
  '@radix-ui/react-toast': ^1.3.6
  '@rspack/cli': ^2.3.7
  '@rspack/core': ^2.3.7
  '@rspack/dev-server': ^2.2.3
  '@rspack/plugin-react-refresh': ^2.0.4
  '@scure/base': ^2.4.0
  '@serenity-kit/opaque': ^1.1.0
  '@simplewebauthn/browser': ^14.0.0
  '@simplewebauthn/server': 14.0.3
  '@tanstack/react-query': ^5.108.9
  '@tanstack/react-virtual': ^3.15.4
  '@types/chrome': ^0.3.10
  '@types/multicast-dns': ^7.2.4
  '@types/node': ^20.19.0
  '@types/nodemailer': ^8.0.2
  '@types/papaparse': ^5.5.3
  '@types/pg': ^8.23.1
  '@types/react': ^19.3.4
  '@types/react-dom': ^19.3.0
  '@virustotal/yara-x': ^1.20.0
  '@xmldom/xmldom': ^0.9.12
  '@zip.js/zip.js': ^2.25.1
  '@zxcvbn-ts/core': ^4.3.0
  '@zxcvbn-ts/language-common': ^4.2.0
  '@zxcvbn-ts/language-en': ^4.1.1
  antd: ^6.7.4
  axe-core: ^4.14.1
  bootstrap-icons: ^1.13.2
  bowser: ^2.15.1
  cfb: ^1.2.2
  comlink: ^4.4.2
  commander: ~14.0.3
  compare-versions: ^6.1.1
  date-fns: ^4.4.0
  dequal: ^2.0.3
  disposable-email-domains-js: ^1.26.0
  esbuild: ^0.28.2
  eventsource-parser: ~3.1.2
  fastest-levenshtein: ^1.0.16
  fastify: ^5.12.10
  fflate: ^0.8.4
  find-my-way: ^9.10.2
  globals: ^17.15.1
  hash-wasm: ^4.13.0
  idb: ^8.0.4
  image-dimensions: ^2.6.0
  ipaddr.js: ^2.5.0
  jotai: ~2.20.0
  jsdom: ~26.1.0
  jsqr: ^1.4.0
  kdbxweb: ^2.1.1
  kysely: ~0.28.0
  libphonenumber-js: ^1.13.18
  lucide-react: ^1.95.0
  mailparser: ^3.15.2
  multicast-dns: ^7.2.5
  nodemailer: ^10.6.7
  otpauth: ^9.6.0
  p-limit: ^7.3.3
  pako: ^3.0.3
  papaparse: ^5.7.2
  pg: ^8.23.1
  pino: ^10.4.0
  prom-client: ^15.1.3
  punycode-esm: ^1.0.15
  qrcode: ^1.5.4
  react: ^19.3.1
  react-dom: ^19.3.1
  react-refresh: ^0.19.0
  react-router-dom: ^7.18.8
  reflect-metadata: ^0.2.2
  simple-icons: ^16.38.0
  smtp-server: ^3.21.7
  tldts: ^7.6.10
  toad-cache: ^3.7.4
  typescript: ~6.0.0
  undici: ^7.30.1
  uqr: ^0.1.3
  web-ext: ^10.9.0
  zod: ^4.6.7
  zxing-wasm: ^3.1.4

# No dependency needs its install script: binaries arrive as optional packages.
ignoredBuiltDependencies:
  - esbuild

# kdbxweb asks for a version with known faults.
overrides:
  kdbxweb>@xmldom/xmldom: ^0.9.12
