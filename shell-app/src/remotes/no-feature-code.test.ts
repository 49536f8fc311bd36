/** A feature ships with no release of the shell only while the shell, and the client in its worker, name nothing of it. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const ROOT = path.join(import.meta.dirname, '../../..');
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

const sources = [
  'shell-app/src',
  'shell-app/service-worker/src',
  'packages/client/src',
  'packages/vault-core/src/exposure',
]
  .flatMap((folder) =>
    fs.readdirSync(path.join(ROOT, folder), { recursive: true }).map((file) => path.posix.join(folder, file)),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const filesWith = (pattern) => sources.filter((file) => pattern.test(read(file))).sort();

const remotes = fs.readdirSync(ROOT).filter((name) => name.startsWith('mf-'));

test('no address of a remote is written into the shell: a remote lists it in `destinations`', () => {
  const sections = remotes.flatMap((name) =>
    [...read(`${name}/rspack.config.js`).matchAll(/path: '\/(?!api\/)([\w-]+)/g)].map(([, section]) => section),
  );
  expect(sections).toContain('vault');
  expect(filesWith(new RegExp(`['"\`]/(${sections.join('|')})['"\`/?#]`))).toEqual([]);
});

test('no remote is named', () => {
  expect(filesWith(new RegExp(remotes.join('|')))).toEqual([]);
});

test('no scan service is named or called: a remote lists it in `scanData` and `loginServices`', () => {
  expect(filesWith(/['"](social|email-health|dark-web|antivirus|vpn)['"]/)).toEqual([
    // What each plan includes is the plans' own text.
    'shell-app/src/auth/plan-copy.ts',
  ]);
  expect(filesWith(/\b((social|emailHealth|darkWeb|antivirus|vpn|forgetScan)Routes|LOGIN_ROUTES)\b/)).toEqual([
    // Emails that are already sent lead here, for the addresses of three features.
    'shell-app/src/confirm-address/confirm-page.tsx',
    'shell-app/src/confirm-address/link-page.tsx',
  ]);
});
