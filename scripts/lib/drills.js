/** Drills are slow, so CI runs one only when a file that it is about has changed since it last passed. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { REMOTES } from './remotes.js';
import { tryRun, playwright, root, stop } from './run.js';
import { withDependencies } from './workspace.js';

const RECORD = path.join(root, 'packages/e2e/drills/passed.json');
const SPECS = 'packages/e2e/browser';

/**
 * @typedef {string | { codeIn: string[] }} Input A Git pathspec, or folders without their tests.
 * @typedef {{ command: string[], tests?: string[], inputs: Input[] }} Drill
 * `tests` are globs of Vitest's files. Drills that have them run together if their `command` is the same array.
 */

// Each file gets a new worker, since drills change their process more than other tests do.
const ON_POSTGRES = ['vitest', 'run', '--config', 'vitest.drills.config.js', '--isolate'];
const EMBEDDED = ['vitest', 'run'];

/**
 * @param {string[]} tests
 * @param {Input[]} inputs
 * @returns {Drill}
 */
const vitest = (tests, inputs) => ({ command: ON_POSTGRES, tests, inputs });

/**
 * For a drill that measures, builds or loads the machine, so that nothing may run beside it.
 * @param {string[]} tests
 * @param {Input[]} inputs
 * @returns {Drill}
 */
const alone = (tests, inputs) => ({ command: [...ON_POSTGRES], tests, inputs });

/**
 * Slow unit and service tests, which `npm test` leaves to this drill.
 * @param {string[]} tests
 * @param {Input[]} inputs
 * @returns {Drill}
 */
const embedded = (tests, inputs) => ({ command: EMBEDDED, tests, inputs });

/**
 * These packages, all that they import, and the libraries' versions. Their own tests are left out.
 * @param {string[]} folders
 * @returns {Input[]}
 */
const codeOf = (...folders) => [{ codeIn: withDependencies(folders) }, 'pnpm-lock.yaml'];

/**
 * The same, for a test that has an account on a whole server.
 * @param {string[]} folders
 */
const serverAnd = (...folders) => [
  ...codeOf('gateway', 'packages/client', 'services/account', 'services/alerts', 'services/vault', ...folders),
  'packages/cli/src/server',
  'packages/e2e/support',
];

/** @param {string[]} names */
const apiTests = (...names) => names.map((name) => `packages/e2e/api/${name}.service.test.ts`);
/** @param {string[]} names */
const drillTests = (...names) => names.map((name) => `packages/e2e/drills/${name}.drill.test.ts`);
/** @param {string[]} folders */
const serviceTestsIn = (...folders) => folders.map((folder) => `${folder}/src/**/*.service.test.ts`);

/**
 * The browser tests marked `@long`.
 * @param {string[]} specs Files, or folders with a slash at the end.
 * @param {Input[]} inputs
 * @returns {Drill}
 */
const longJourneys = (specs, inputs) => ({
  command: playwright('--project=long', '--pass-with-no-tests', ...specs.map((spec) => `${SPECS}/${spec}`)),
  inputs: [...specs.map((spec) => `${SPECS}/${spec}`), ...inputs],
});

const PAGES = ['packages/client/src', 'packages/platform/src', 'packages/ui/src'];
const SCAN_SERVICES = ['services/dark-web', 'services/email-health', 'services/social'];

const specEntries = fs.readdirSync(path.join(root, SPECS), { withFileTypes: true });
/** Any other folder of specs is about a feature that spans several apps, and is a drill of its own. */
const FEATURES = specEntries
  .filter((entry) => entry.isDirectory() && ![...REMOTES, 'extension'].includes(entry.name))
  .map(({ name }) => name);

/** The shell's specs are three drills, so that a change to one spec repeats only a part. */
const SHELL_PARTS = {
  'shell-sign-in': /^(auth|auto-lock|biometrics|invitations|lost-answers|second-factor)\b/,
  'shell-sessions': /^(account|kept-copy|offline|secure-account|server-gone|session|upgrade)\b/,
  shell: /./,
};

/** @param {string} part */
const shellSpecs = (part) =>
  specEntries
    .map(({ name }) => name)
    .filter((name) => name.endsWith('.spec.ts'))
    .filter((name) => Object.entries(SHELL_PARTS).find(([, pattern]) => pattern.test(name))?.[0] === part);

/** @type {Record<string, Drill>} */
export const DRILLS = {
  ...Object.fromEntries(
    Object.keys(SHELL_PARTS).map((part) => [
      part,
      longJourneys(shellSpecs(part), ['shell-app', ...PAGES, 'mf-*/rspack.config.js', 'mf-*/src/help/*']),
    ]),
  ),
  ...Object.fromEntries(
    FEATURES.map((name) => [name, longJourneys([`${name}/`], serverAnd('shell-app', ...REMOTES, 'services/backup'))]),
  ),
  ...Object.fromEntries(REMOTES.map((name) => [name, longJourneys([`${name}/`], [name, ...PAGES])])),
  antivirus: alone(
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
    ['attachments-command', 'command-login', 'orders-command', 'shared-command', 'vault-command'].map(
      (name) => `packages/e2e/drills/${name}.drill.test.ts`,
    ),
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
  compose: alone(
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
  demo: vitest(['packages/e2e/drills/demo.drill.test.ts'], ['packages/cli/src/demo', 'packages/client/src']),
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
  extension: longJourneys(['extension/'], serverAnd('extension', 'shell-app', 'services/dark-web')),
  'extension-builds': vitest(drillTests('firefox', 'passkeys', 'web-ext-lint'), [
    ...serverAnd('extension'),
    { codeIn: [`${SPECS}/extension`] },
  ]),
  family: embedded(
    apiTests(
      'attachments',
      'family-property',
      'shared-attachments',
      'shared-health',
      'shared-snapshots',
      'shared-vaults',
    ),
    serverAnd('services/backup'),
  ),
  'file-scans': embedded(
    [...apiTests('antivirus', 'antivirus-checks'), 'packages/cli/src/client/scan/threats-property.service.test.ts'],
    [...serverAnd('services/antivirus'), 'packages/cli/src/client'],
  ),
  'folder-backups': embedded(
    [
      ...apiTests('backup-command', 'backups'),
      ...['damage', 'folder-backups', 'same-name-folders', 'writers'].map(
        (name) => `services/backup/src/${name}.service.test.ts`,
      ),
    ],
    [...serverAnd('services/backup'), 'packages/cli', 'packages/e2e/samples'],
  ),
  formats: embedded(
    ['read', 'round-trip', 'writers/bitwarden'].map((name) => `packages/formats/src/${name}.test.ts`),
    codeOf('packages/formats'),
  ),
  'fresh-clone': alone(
    ['packages/e2e/drills/fresh-clone.drill.test.ts'],
    [
      'packages/remote-kit/templates',
      'packages/web-build',
      'scripts/dev.js',
      'scripts/holdfast.js',
      'scripts/lib/prepare.js',
      'turbo.json',
    ],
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
  'heavy-loads': alone(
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
  lan: alone(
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
      'mf-vault/src',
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
  'mail-service': embedded(
    [...serviceTestsIn('services/mail'), ...apiTests('mail', 'mail-upgrade')],
    [...serverAnd('services/mail'), 'packages/cli'],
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
  operator: embedded(apiTests('doctor', 'releases', 'staged-releases'), [
    ...serverAnd('packages/cli'),
    ...REMOTES,
    'packages/web-build',
  ]),
  package: alone(
    ['packages/e2e/drills/package.drill.test.ts'],
    [
      'bin',
      'package.json',
      'packages/cli/build.js',
      'packages/cli/src/product-root.ts',
      'packages/cli/src/server/web-folders.ts',
      'packages/e2e/outside/package.ts',
      'packages/remote-kit/src',
      'scripts/prepare-package.js',
    ],
  ),
  postgres: {
    command: ['vitest', 'run', '--config', 'vitest.drills.config.js', '--maxWorkers=4', '.service.test.ts'],
    inputs: ['*.service.test.ts', 'gateway/src', 'packages/scan-kit/src', 'packages/service-kit/src', 'services'],
  },
  'remote-guide': alone(drillTests('remote-guide'), [
    ...codeOf('packages/remote-kit', 'packages/service-kit'),
    'docs/developer/remotes.md',
    'package.json',
    'packages/cli/src/operator/commands/remote*',
    'packages/cli/src/operator/remotes',
    'packages/e2e/outside',
    'scripts/lib/prepare.js',
    'shell-app/src/remotes',
  ]),
  'remote-release': {
    command: playwright('--project=drill'),
    inputs: [
      'gateway/src/releases',
      'packages/cli/src/operator/commands/remote.ts',
      'packages/cli/src/operator/remotes',
      'packages/e2e/browser/releases.spec.ts',
      'packages/web-build',
      'shell-app/service-worker',
      'shell-app/src/previews',
    ],
  },
  replicas: alone(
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
  'scan-outages': vitest(drillTests('no-network', 'scan-workers'), [
    ...serverAnd(...SCAN_SERVICES, 'shell-app', ...REMOTES),
    `${SPECS}/actions.ts`,
  ]),
  scans: embedded(
    [...serviceTestsIn(...SCAN_SERVICES, 'packages/scan-kit'), ...apiTests('dark-web', 'findings-agree')],
    serverAnd(...SCAN_SERVICES, 'services/mail', 'mf-security-center'),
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
  'start-up': vitest(drillTests('start-up'), [...serverAnd('packages/cli'), 'bin']),
  storage: embedded(
    ['database/embedded.test.ts', 'dump/*.service.test.ts'].map((name) => `packages/service-kit/src/${name}`),
    codeOf('packages/service-kit'),
  ),
  'team-service': alone(drillTests('team-service'), [
    ...serverAnd('packages/remote-kit', 'packages/cli'),
    'docs/developer/services.md',
    'packages/e2e/outside',
    ...apiTests('erasure', 'every-route'),
  ]),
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
  'vault-key': embedded(apiTests('emergency-keys'), serverAnd()),
  vpn: vitest(
    ['packages/e2e/drills/vpn.drill.test.ts'],
    ['packages/cli/src/vpn-node', 'packages/e2e/support/vpn-world.ts', 'services/vpn/src'],
  ),
};

export const EMBEDDED_DRILL_TESTS = Object.values(DRILLS).flatMap(({ command, tests = [] }) =>
  command === EMBEDDED ? tests : [],
);

/** @param {string[]} pathspecs */
function filesMatching(...pathspecs) {
  const list = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...pathspecs];
  const { ok, output } = tryRun(list, { quiet: true });
  const files = output.split('\0').filter((file) => ok && file && fs.existsSync(path.join(root, file)));
  // A renamed folder would otherwise never set its drill off again.
  return files.length > 0
    ? files
    : stop(`Git lists no file for "${pathspecs.join(' ')}". Fix it in scripts/lib/drills.js.`);
}

/** @param {Input} input */
const filesOf = (input) =>
  typeof input === 'string'
    ? filesMatching(input)
    : filesMatching(...input.codeIn).filter((file) => !/\.(test|spec)\.ts$/.test(file));

/** @param {Drill} drill */
export const testFilesOf = ({ tests = [] }) => tests.flatMap((glob) => filesMatching(`:(glob)${glob}`));

/** @param {Drill} drill */
export function digestOf(drill) {
  const hash = createHash('sha256');
  for (const file of [...new Set([...testFilesOf(drill), ...drill.inputs.flatMap(filesOf)])].sort())
    hash.update(`${file}\0`).update(fs.readFileSync(path.join(root, file)));
  return hash.digest('hex');
}

/** A drill's file or a spec that no drill names would never have its slow tests run. */
export function testsInNoDrill() {
  const named = Object.values(DRILLS).flatMap((drill) => [...testFilesOf(drill), ...drill.command]);
  return filesMatching('*.drill.test.ts', `${SPECS}/*.spec.ts`).filter(
    (file) => !named.some((name) => file === name || (name.endsWith('/') && file.startsWith(name))),
  );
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
