const TESTS = '\\.test\\.ts$|/testing/|^packages/e2e/';
const FRAMEWORKS = 'node_modules/(react|react-dom|antd|jotai|fastify|kysely|pg|@fastify/[^/]+|@tanstack/[^/]+)/';
/** A remote's file that is in none of the folders that docs/developer/remotes.md names. */
const MISPLACED_IN_REMOTE = '^mf-[^/]+/src/(?!(pages|widgets|shared|features/[^/]+)/)';
/** A service's file that has no place in the layout that docs/developer/architecture.md describes. */
const MISPLACED_IN_SERVICE =
  '^services/[^/]+/src/(?!(index|context|settings|tables|consumers|jobs|checks)\\.ts$)[^/]+$';
const SERVICE_WIRING = '^services/[^/]+/src/(routes/|(index|consumers|jobs|checks)\\.ts$)';

const rule = (name, from, to) => ({ name, severity: 'error', from: { pathNot: TESTS, ...from }, to });

/** The packages under `packages/` that code matching `from` may import, besides `humanize`, which imports nothing. */
const mayUse = (name, from, packages) =>
  rule(
    name,
    { path: from },
    { path: '^packages/', pathNot: `^packages/(${['humanize', ...packages].join('|')})(/|$)` },
  );

/** The other folders and files of `packages/cli/src` that one of its folders may import, besides `shared`. */
const cliFolder = (folder, others = []) =>
  rule(
    `cli-${folder}-keeps-to-its-layer`,
    { path: `^packages/cli/src/${folder}/` },
    { path: '^packages/cli/src/', pathNot: `^packages/cli/src/(${[folder, 'shared', ...others].join('|')})(/|$)` },
  );

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-undeclared-packages', { path: '/src/' }, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    rule('nothing-unresolved', {}, { couldNotResolve: true }),
    rule('no-test-code-in-source', { path: '/src/' }, { path: TESTS }),

    rule(
      'apps-never-import-each-other',
      { path: '^(shell-app|extension|gateway|mf-[^/]+|services/[^/]+)/' },
      { path: '^(shell-app|extension|gateway|mf-|services)', pathNot: '^$1/' },
    ),
    rule(
      'only-the-command-knows-the-apps',
      { path: '^packages/(?!cli/)' },
      { path: '^(shell-app|extension|gateway|mf-|services)' },
    ),

    rule('services-have-one-layout', { path: MISPLACED_IN_SERVICE }, {}),
    rule('services-import-no-misplaced-file', {}, { path: MISPLACED_IN_SERVICE }),
    rule(
      'service-logic-imports-no-wiring',
      { path: '^services/', pathNot: [TESTS, SERVICE_WIRING] },
      { path: SERVICE_WIRING },
    ),

    rule('remotes-have-one-layout', { path: MISPLACED_IN_REMOTE }, {}),
    rule('remotes-import-no-misplaced-file', {}, { path: MISPLACED_IN_REMOTE }),
    rule('pages-and-widgets-are-entry-points', {}, { path: '^mf-[^/]+/src/(pages|widgets)/' }),
    rule('shared-code-knows-no-feature', { path: '^mf-[^/]+/src/shared/' }, { path: '^mf-[^/]+/src/features/' }),

    cliFolder('shared'),
    cliFolder('client'),
    cliFolder('operator', ['product-root.ts']),
    cliFolder('vpn-node'),
    cliFolder('server', ['operator/api.ts', 'product-root.ts']),
    cliFolder('demo', ['client', 'server']),
    rule(
      'only-cli-server-knows-the-apps',
      { path: '^packages/cli/src/(?!server/)' },
      { path: '^(shell-app|gateway|mf-|services)' },
    ),
    rule(
      'cli-client-loads-no-server-code',
      { path: '^packages/cli/src/(client|shared)/' },
      { path: '^packages/(service|scan)-kit/', pathNot: '/src/(settings|startup-error)\\.ts$' },
    ),
    rule(
      'only-cli-client-opens-a-vault',
      { path: '^packages/cli/src/(?!client/|demo/)' },
      { path: '^packages/(backup-core|client|crypto|formats|vault-core)/' },
    ),

    mayUse('servers-cannot-open-a-vault', '^(gateway|services|packages/(service|scan)-kit)/', [
      'backup-core/src/frames.ts',
      'contracts',
      'file-checks',
      'passwords',
      'scan-kit',
      'security-core',
      'service-kit',
      'text',
    ]),
    mayUse('contracts-stands-alone', '^packages/contracts/', ['contracts']),
    mayUse('humanize-stands-alone', '^packages/humanize/', []),
    mayUse('security-core-stays-a-core', '^packages/security-core/', ['security-core', 'contracts']),
    mayUse('crypto-stands-alone', '^packages/crypto/', ['crypto']),
    mayUse('passwords-stands-alone', '^packages/passwords/', ['passwords']),
    mayUse('autofill-stands-alone', '^packages/autofill/', ['autofill']),
    mayUse('archives-are-only-read', '^packages/social-archives/', ['social-archives', 'contracts', 'text']),
    mayUse('text-is-only-decoded', '^packages/text/', ['text', 'contracts']),
    mayUse('files-are-only-checked', '^packages/file-checks/', ['file-checks', 'contracts']),
    mayUse('ui-stands-alone', '^packages/ui/', ['ui']),
    mayUse('vault-core-stays-a-core', '^packages/vault-core/', ['vault-core', 'contracts', 'crypto', 'passwords']),
    mayUse('webauthn-stays-a-core', '^packages/webauthn/', ['webauthn', 'crypto', 'vault-core/src/items']),
    mayUse('backup-core-stays-a-core', '^packages/backup-core/', ['backup-core', 'contracts', 'crypto']),
    mayUse('formats-only-read-and-write', '^packages/formats/', [
      'formats',
      'backup-core',
      'contracts',
      'crypto',
      'text',
      'vault-core',
    ]),
    mayUse('the-client-joins-the-cores', '^packages/client/', [
      'client',
      'backup-core',
      'contracts',
      'crypto',
      'formats',
      'vault-core',
    ]),
    mayUse('frames-open-nothing', '^packages/backup-core/src/frames.ts', ['contracts']),
    mayUse('the-shell-is-a-client', '^shell-app/src/', [
      'client',
      'contracts',
      'formats',
      'passwords',
      'platform',
      'ui',
      'vault-core',
    ]),
    rule(
      'only-the-client-wires-an-engine',
      { path: '^(shell-app|packages/cli)/src/' },
      {
        path: '^packages/vault-core/',
        pathNot: '/src/(app|items/index|keys/pin)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'only-the-extension-background-holds-keys',
      { path: '^extension/src/(?!background/)' },
      {
        path: '^(extension/src/background|packages/(client|crypto|vault-core(?!/src/items/index\\.ts$)))/',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'content-scripts-stay-small',
      { path: '^extension/src/content/' },
      {
        pathNot: '^(extension/src/(content|messaging)/|packages/autofill/src/index\\.ts$)',
        dependencyTypesNot: ['type-only'],
      },
    ),
    mayUse('remotes-never-touch-keys', '^mf-[^/]+/src/', [
      'contracts',
      'file-checks',
      'formats/src/catalogue.ts',
      'passwords',
      'platform',
      'security-core',
      'social-archives',
      'ui',
      'vault-core/src/items',
    ]),

    rule(
      'cores-have-no-framework',
      {
        path: '^packages/(backup-core|client|contracts|crypto|formats|humanize|passwords|security-core|text|vault-core|webauthn)/',
      },
      { path: FRAMEWORKS },
    ),
    rule(
      'cores-have-no-node',
      {
        path: '^packages/(backup-core|client|contracts|crypto|formats|humanize|passwords|security-core|text|vault-core|webauthn)/',
      },
      { dependencyTypes: ['core'] },
    ),
    rule('checks-run-in-browsers-too', { path: '^packages/file-checks/src/(?!node/)' }, { dependencyTypes: ['core'] }),
    rule(
      'antd-and-the-router-come-through-ui',
      { path: '^(?!packages/ui/)' },
      { path: 'node_modules/(antd|react-router-dom)/' },
    ),
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '^(?!node_modules).*/(dist|test-results)/|^\\.data/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
