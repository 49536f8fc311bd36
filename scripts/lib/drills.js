/** Drills are slow, so CI runs one only when a file that it is about has changed since it last passed. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { REMOTES } from './remotes.js';
import { tryRun, playwright, root, stop } from './run.js';

const RECORD = path.join(root, 'packages/e2e/drills/passed.json');

/**
 * @typedef {{ command: string[], inputs: string[] }} Drill
 * `inputs` are Git pathspecs.
 */

/**
 * @param {string[]} files
 * @param {string[]} inputs
 * @returns {Drill}
 */
const vitest = (files, inputs) => ({
  command: ['vitest', 'run', '--config', 'vitest.drills.config.js', ...files],
  inputs: [...files, ...inputs],
});

/**
 * The browser tests marked `@long`, of one app.
 * @param {string} app
 * @param {string} files A pattern for Playwright.
 * @param {string} pathspec The same files, for Git.
 * @returns {Drill}
 */
const longJourneys = (app, files, pathspec) => ({
  command: playwright('--project=long', '--pass-with-no-tests', files),
  inputs: [app, pathspec, 'packages/client/src', 'packages/platform/src', 'packages/ui/src'],
});

/** @type {Record<string, Drill>} */
export const DRILLS = {
  shell: longJourneys('shell-app', 'browser/[a-z-]+.spec.ts', ':(glob)packages/e2e/browser/*.spec.ts'),
  ...Object.fromEntries(
    REMOTES.map((name) => [name, longJourneys(name, `browser/${name}/`, `packages/e2e/browser/${name}`)]),
  ),
  antivirus: vitest(
    [
      'packages/e2e/drills/antivirus-replicas.drill.test.ts',
      'packages/e2e/drills/clamd.drill.test.ts',
      'packages/file-checks/src/node/memory.drill.test.ts',
    ],
    ['deploy/clamd.conf', 'packages/file-checks', 'services/antivirus'],
  ),
  'backup-storage': vitest(
    ['packages/e2e/drills/backup-storage.drill.test.ts'],
    ['packages/backup-core/src', 'services/backup'],
  ),
  browsers: vitest(
    ['packages/e2e/drills/browsers.drill.test.ts'],
    [
      'mf-vault',
      'packages/client/src',
      'packages/crypto/src',
      'packages/e2e/support/web*',
      'packages/platform/src',
      'packages/ui/src',
      'shell-app',
    ],
  ),
  command: vitest(
    ['command-login', 'orders-command', 'vault-command'].map((name) => `packages/e2e/drills/${name}.drill.test.ts`),
    [
      'packages/cli',
      'packages/contracts/src',
      'packages/formats/src',
      'packages/humanize/src',
      'packages/security-core/src',
      'packages/text/src',
      'packages/client/src',
      'packages/vault-core/src',
      'services/account/src',
    ],
  ),
  compose: vitest(
    ['packages/e2e/drills/compose.drill.test.ts'],
    [
      'Dockerfile',
      'docker-compose.yml',
      'deploy',
      'packages/cli/src/server',
      'packages/contracts/src/shared/event-access.ts',
      'packages/e2e/support/compose.ts',
      // They decide what each part's database role may do.
      '*/migrations/*',
      'services/*/src/index.ts',
    ],
  ),
  demo: vitest(['packages/e2e/drills/demo.drill.test.ts'], ['packages/cli/src/demo']),
  distributed: {
    command: playwright('--project=distributed'),
    inputs: [
      'gateway/src',
      'packages/contracts/src',
      'packages/e2e/browser',
      'packages/security-core/src',
      'packages/service-kit/src',
      'packages/client/src',
      'packages/vault-core/src',
      'services',
    ],
  },
  extension: {
    command: playwright('--project=long', 'browser/extension/'),
    inputs: ['extension', 'packages/autofill', 'packages/client/src', 'packages/e2e/browser/extension'],
  },
  'fresh-clone': vitest(
    ['packages/e2e/drills/fresh-clone.drill.test.ts'],
    ['packages/web-build', 'scripts/dev.js', 'scripts/holdfast.js', 'scripts/lib/prepare.js', 'turbo.json'],
  ),
  'full-disk': vitest(
    ['packages/e2e/drills/full-disk.drill.test.ts'],
    [
      'gateway/src/daily-dumps.ts',
      'packages/cli/src/server',
      'packages/service-kit/src',
      'packages/vault-core/src/sync',
      // The embedded database is patched from outside, so a new version of it needs this.
      'pnpm-workspace.yaml',
    ],
  ),
  'heavy-loads': vitest(
    ['packages/e2e/drills/heavy-loads.drill.test.ts'],
    ['gateway/src', 'packages/e2e/support/heavy-loads.ts', 'packages/service-kit/src/http'],
  ),
  https: vitest(
    ['proxies', 'systemd'].map((name) => `packages/e2e/drills/${name}.drill.test.ts`),
    [
      'docs/operator/https.md',
      'gateway/src',
      'packages/cli/src/server/commands/index.ts',
      'packages/cli/src/server/commands/service.ts',
      'packages/cli/src/server/systemd-unit.ts',
    ],
  ),
  keepassxc: vitest(['packages/formats/src/keepass/keepassxc.drill.test.ts'], ['packages/formats']),
  lan: vitest(
    ['packages/e2e/drills/lan.drill.test.ts'],
    [
      'gateway/src/identity.ts',
      'gateway/src/tls',
      'gateway/src/web',
      'packages/cli/src/client/account/trust.ts',
      'packages/cli/src/server/lan',
      'packages/cli/src/main.ts',
      'packages/cli/src/server/run.ts',
      'packages/e2e/support/home-network.ts',
      'services/account/src/second-factor',
    ],
  ),
  mail: vitest(
    ['packages/e2e/drills/mail.drill.test.ts', 'packages/e2e/drills/mail-tls.drill.test.ts'],
    [
      'packages/cli/src/operator/commands/messages.ts',
      'packages/cli/src/operator/commands/support.commands.ts',
      'packages/service-kit/src/jobs',
      'services/mail',
    ],
  ),
  'mutated-files': vitest(
    ['packages/formats/src/mutated-files.drill.test.ts'],
    ['packages/crypto/src', 'packages/formats', 'packages/vault-core/src/items', 'pnpm-workspace.yaml'],
  ),
  nats: vitest(
    ['packages/e2e/drills/nats.drill.test.ts'],
    [
      'docker-compose.yml',
      'packages/cli/src/server/commands/prepare.ts',
      'packages/cli/src/server/commands/secrets.ts',
      'packages/contracts/src/shared/event-access.ts',
      'packages/service-kit/src/events',
    ],
  ),
  package: vitest(
    ['packages/e2e/drills/package.drill.test.ts'],
    [
      'bin',
      'package.json',
      'packages/cli/build.js',
      'packages/cli/src/product-root.ts',
      'packages/cli/src/server/web-folders.ts',
      'scripts/prepare-package.js',
    ],
  ),
  postgres: {
    command: ['vitest', 'run', '--config', 'vitest.drills.config.js', '--maxWorkers=4', '.service.test.ts'],
    inputs: ['*.service.test.ts', 'gateway/src', 'packages/scan-kit/src', 'packages/service-kit/src', 'services'],
  },
  'remote-release': {
    command: playwright('--project=drill'),
    inputs: [
      'gateway/src/releases',
      'packages/cli/src/operator/commands/remote.ts',
      'packages/cli/src/operator/remotes',
      'packages/e2e/browser/releases.spec.ts',
      'packages/web-build',
      'shell-app/service-worker',
    ],
  },
  replicas: vitest(
    ['packages/e2e/drills/replicas.drill.test.ts'],
    ['gateway/src', 'packages/scan-kit/src', 'packages/service-kit/src'],
  ),
  restore: vitest(
    ['packages/e2e/drills/restore.drill.test.ts'],
    [
      '*/migrations/*',
      'packages/cli/src/server',
      'packages/service-kit/src',
      'packages/client/src',
      'packages/vault-core/src',
      'services/account/src',
      'services/backup/src',
      'services/vpn/src',
      'gateway/src/releases',
    ],
  ),
  securing: vitest(
    ['packages/e2e/drills/securing.drill.test.ts'],
    [
      'packages/client/src',
      'packages/crypto/src',
      'packages/vault-core/src',
      'services/account/src',
      'services/vault/src',
    ],
  ),
  users: vitest(
    ['packages/e2e/drills/users.drill.test.ts'],
    [
      'packages/cli/src/operator/commands/accounts.commands.ts',
      'packages/cli/src/operator/commands/invite.ts',
      'packages/cli/src/operator/commands/users.ts',
      'packages/cli/src/server/first-invitation.ts',
      'packages/cli/src/operator/users',
      'services/account/src',
    ],
  ),
  vpn: vitest(
    ['packages/e2e/drills/vpn.drill.test.ts'],
    ['packages/cli/src/vpn-node', 'packages/e2e/support/vpn-world.ts', 'services/vpn/src'],
  ),
};

/** @param {string} pathspec */
function filesMatching(pathspec) {
  const list = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', pathspec];
  const { ok, output } = tryRun(list, { quiet: true });
  const files = output.split('\0').filter((file) => ok && file && fs.existsSync(path.join(root, file)));
  // A renamed folder would otherwise never set its drill off again.
  return files.length > 0 ? files : stop(`Git lists no file for "${pathspec}". Fix it in scripts/lib/drills.js.`);
}

/** @param {Drill} drill */
export function digestOf({ inputs }) {
  const hash = createHash('sha256');
  for (const file of [...new Set(inputs.flatMap(filesMatching))].sort())
    hash.update(`${file}\0`).update(fs.readFileSync(path.join(root, file)));
  return hash.digest('hex');
}

/** By name, the digest of the inputs with which each drill last passed. */
export function readPassedDigests() {
  /** @type {unknown} */
  const passes = JSON.parse(fs.readFileSync(RECORD, 'utf8'));
  return /** @type {Record<string, string>} */ (passes);
}

/**
 * @param {string} name
 * @param {string} digest
 */
export function recordPassedDigest(name, digest) {
  const passes = { ...readPassedDigests(), [name]: digest };
  fs.writeFileSync(RECORD, `${JSON.stringify(passes, Object.keys(DRILLS), 2)}\n`);
}
