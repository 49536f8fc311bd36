import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const UNTYPED = [
  '**/*.test.ts',
  '**/testing/**',
  'packages/e2e/**',
  'packages/ui/build/**',
  '**/*.config.js',
  'extension/*.js',
  '.dependency-cruiser.js',
];

/** Where in a service each function of its context may be called. */
const SERVICE_LAYOUT = {
  'routes/': 'route',
  'consumers.ts': 'consume|onErase',
  'jobs.ts': 'every|retain|jobs',
  'checks.ts': 'check',
};

/** @param {string} [here] The part of the layout that the rule is for, if any. */
const serviceLayout = (here) => ({
  files: [`services/*/src/${here?.replace(/\/$/, '/**') ?? '**'}`],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...Object.entries(SERVICE_LAYOUT)
        .filter(([home]) => home !== here)
        .map(([home, names]) => ({
          selector: `CallExpression:matches([callee.name=/^(${names})$/], [callee.object.name=/^(context|base)$/][callee.property.name=/^(${names})$/])`,
          message: `This call belongs in the service's ${home}`,
        })),
    ],
  },
});

export default defineConfig(
  { ignores: ['**/dist/', '**/test-results/', '.data/'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  ts.configs.stylisticTypeChecked,
  {
    languageOptions: {
      globals: globals.node,
      // A file is read as part of the first of these that holds it, so the core comes before those that import it.
      parserOptions: {
        project: ['tsconfig.core.json', 'tsconfig.web.json', 'tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use crypto.getRandomValues.' },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowNullish: true }],
      // Fastify tells hooks and plugins apart by whether they are async.
      '@typescript-eslint/require-await': 'off',
    },
  },
  {
    files: ['{shell-app,extension,mf-*,packages/ui,packages/platform,packages/remote-kit/templates/*}/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name=dangerouslySetInnerHTML]', message: "Users' text stays text." },
      ],
    },
  },
  serviceLayout(),
  Object.keys(SERVICE_LAYOUT).map((home) => serviceLayout(home)),
  // `npm run check` passes its own `programs`, which hold none of these.
  { files: UNTYPED, extends: [ts.configs.disableTypeChecked], languageOptions: { parserOptions: { programs: null } } },
);
