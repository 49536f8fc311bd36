/** The baselines that the vault's times are compared with. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ARGON2ID } from '@holdfast/crypto';
import { writeExport } from '@holdfast/formats';
import { removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { PASSWORD } from '../support/client.ts';
import { median } from './usage.ts';

/** Bare Argon2id at Holdfast's parameters, in this browser: no unlock can be faster. */
export async function floorMs(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('hash-wasm/dist/argon2.umd.min.js') });
  const times = await page.evaluate(async ({ memory, ...costs }) => {
    const took = [];
    while (took.length < 7) {
      const start = performance.now();
      await window.hashwasm.argon2id({
        password: 'a',
        salt: 'b'.repeat(16),
        hashLength: 32,
        memorySize: memory,
        ...costs,
      });
      took.push(performance.now() - start);
    }
    return took;
  }, ARGON2ID);
  return median(times);
}

/** Opens and searches the same logins in a KeePass file, which Holdfast writes with the same parameters. */
export async function keepassxcMs(logins, rounds) {
  const folder = tempFolder();
  const file = path.join(folder, 'vault.kdbx');
  const items = logins.map((item) => ({ item: { type: 'login', ...item } }));
  fs.writeFileSync(file, (await writeExport('kdbx', items, PASSWORD)).bytes);
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    execFileSync(requireProgram('keepassxc-cli', 'keepassxc'), ['search', '--quiet', file, 'site-77.example'], {
      input: `${PASSWORD}\n`,
      env: { ...process.env, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder },
    });
    return performance.now() - start;
  });
  removeFolder(folder);
  return median(times);
}
