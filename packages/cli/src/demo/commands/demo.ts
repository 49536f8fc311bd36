import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { generatePassword } from '@holdfast/passwords/generate';
import { fillAccount } from '../fill-account.ts';
import { runEverything } from '../../server/run.ts';
import { runUntilSignal } from '../../server/run-until-signal.ts';

const USERNAME = 'demo';

/** No other setting is passed on, so that a demo can never touch a real database, mailbox or bucket. */
function settingsFor(dataDir: string) {
  const { PORT: given = '', HOLDFAST_OFFLINE } = process.env;
  const PORT = given === '' ? '3300' : given;
  // Not `localhost`, whose cookies it would share with a real Holdfast on another port.
  const PUBLIC_URL = `http://127.0.0.1:${PORT}`;
  return { PORT, PUBLIC_URL, HOLDFAST_OFFLINE, HOLDFAST_DATA_DIR: dataDir, HOLDFAST_LOG_LEVEL: 'warn' };
}

export async function demo(): Promise<void> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdfast-demo-'));
  try {
    await runUntilSignal('The demo', async (progress) => {
      const running = await runEverything(settingsFor(dataDir), progress);
      progress('Filling a sample account');
      const password = generatePassword();
      await fillAccount(running.url, USERNAME, password).catch(async (error: unknown) => {
        await running.stop();
        throw error;
      });
      console.log(`\nChoose Login, and enter:\n  Username  ${USERNAME}\n  Password  ${password}\n`);
      console.log('Keep nothing real in it: Ctrl-C deletes everything.');
      return running;
    });
  } finally {
    fs.rmSync(dataDir, { recursive: true, force: true });
  }
}
