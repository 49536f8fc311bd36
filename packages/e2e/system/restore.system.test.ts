import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { runEverything } from '@holdfast/cli';
import { createDatabase, freePort, newDataDir, postgresProgram, removeFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { newAccount, signInElsewhere } from '../support/client.ts';

it('loads an embedded dump into Postgres as the manual says, with the vault whole and no session', async () => {
  const [dataDir, port] = [newDataDir(), await freePort()];
  onTestFinished(() => removeFolder(dataDir));
  const env = { HOLDFAST_DATA_DIR: dataDir, PORT: String(port), HOLDFAST_OFFLINE: '1' };
  const embedded = await runEverything(env, () => undefined);
  const device = await newAccount(embedded.url);
  await device.edit(await device.add('Bank', { password: 'first' }), { password: 'second' });
  await device.sync();
  await embedded.resources.database.beforeMigration();
  await embedded.stop();

  const [name] = fs.readdirSync(path.join(dataDir, 'dumps'));
  const input = gunzipSync(fs.readFileSync(path.join(dataDir, 'dumps', name)))
    .toString()
    .replace(/^SET transaction_timeout.*/m, '');
  const DATABASE_URL = await createDatabase(process.env.HOLDFAST_TEST_POSTGRES);
  execFileSync(postgresProgram('psql'), ['--single-transaction', '-v', 'ON_ERROR_STOP=1', DATABASE_URL], { input });

  const restored = await runEverything({ ...env, DATABASE_URL }, () => undefined);
  onTestFinished(() => restored.stop());
  expect((await device.sync()).error.code).toBe('signed-out');
  const again = await signInElsewhere(restored.url, device.user.username);
  expect(await again.contents()).toEqual(await device.contents());
  await again.add('Afterwards');
  expect(await again.sync()).toMatchObject({ error: null, problems: [], unsent: 0 });
});
