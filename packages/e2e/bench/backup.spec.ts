// A benchmark: it prints figures, and judges none of them.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededBytes, seededPhoto, seededText } from '@holdfast/backup-core/testing';
import { launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { test } from '@playwright/test';
import { newAccount } from '../support/client.ts';
import { signedInCommand } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { startStack } from '../support/stack.ts';
import { measure, median, processorMs } from './usage.ts';

const ROUNDS = 3;

/** 14,000 files and 500 MB: 13,700 texts of 200 MB in all, 296 photos of 200 MB and 4 films of 100 MB. */
function fill(root) {
  for (let n = 0; n < 13_700; n++)
    writeFiles(root, { [`texts/${n % 137}/${n}.txt`]: seededText(n, 1000 + ((n * 7919) % 27_200)) });
  for (let n = 0; n < 296; n++) writeFiles(root, { [`photos/${n}.jpg`]: seededPhoto(n, 675_676) });
  for (let n = 0; n < 4; n++) writeFiles(root, { [`films/${n}.jpg`]: seededPhoto(`film ${n}`, 25e6) });
}

/** 4 GB in one file, and 200,000 small ones. */
function fillLarge(root) {
  for (let n = 0; n < 200_000; n++) writeFiles(root, { [`${n % 500}/${n}`]: String(n) });
  for (let n = 0; n < 80; n++) fs.appendFileSync(path.join(root, 'disk.img'), seededBytes(`disk ${n}`, 50e6));
}

async function newScheduledCommand(stack) {
  const command = await signedInCommand(stack.url, (await newAccount(stack.url)).user.username);
  await command.run('credential', 'create');
  return command;
}

async function withFolder(filler, work) {
  const [stack, root] = [await startStack('embedded', { HOLDFAST_LOG_LEVEL: 'info' }), tempFolder()];
  try {
    filler(root);
    // Until then, a file counts as still changing.
    await sleep(2100);
    await work(stack, root);
  } finally {
    removeFolder(root);
    await stack.remove();
  }
}

const storedMb = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + fs.statSync(path.join(parentPath, name)).size / 1e6, 0);

/** Runs `start`, and adds the server's processor time and what `folder` grew by to what `measure` gives. */
async function measureBackup(stack, folder, start) {
  const server = () => processorMs(stack.running.everything.pid) / 1000;
  const [serverBefore, storedBefore] = [server(), storedMb(folder)];
  const measured = await measure(start());
  return { ...measured, serverSeconds: server() - serverBefore, stored: storedMb(folder) - storedBefore };
}

function report(name, results) {
  const middle = (who, figure) => median(results.map((each) => each[who][figure]));
  const seconds = (who, figure) => `${middle(who, figure).toFixed(2)} s`;
  const memory = (who) => `${Math.max(...results.map((each) => each[who].megabytes)).toFixed(0)} MB`;
  const ratio = middle('ours', 'seconds') / middle('theirs', 'seconds');
  const processorRatio =
    (middle('ours', 'processorSeconds') + middle('ours', 'serverSeconds')) / middle('theirs', 'processorSeconds');
  console.log(
    [
      `${name}: ${seconds('ours', 'seconds')} and ${memory('ours')}; restic ${seconds('theirs', 'seconds')} and ${memory('theirs')}; ratio ${ratio.toFixed(2)}`,
      `Processor time: command ${seconds('ours', 'processorSeconds')}, server ${seconds('ours', 'serverSeconds')}; restic ${seconds('theirs', 'processorSeconds')}; ratio ${processorRatio.toFixed(2)}`,
      `Stored: ${middle('ours', 'stored').toFixed(1)} MB; restic ${middle('theirs', 'stored').toFixed(1)} MB`,
    ].join('\n  '),
  );
}

test('backing up a folder, beside restic', async () => {
  test.setTimeout(900_000);
  await withFolder(fill, async (stack, root) => {
    const runs = { 'First backup': [], 'Unchanged backup': [] };
    for (let round = 0; round < ROUNDS; round++) {
      const [command, home] = [await newScheduledCommand(stack), tempFolder()];
      const env = { HOME: home, RESTIC_REPOSITORY: path.join(home, 'repository'), RESTIC_PASSWORD: 'benchmark' };
      const restic = (...args) => launch(requireProgram('restic', 'restic'), args, { env });
      await restic('init').exited;
      for (const results of Object.values(runs))
        results.push({
          ours: await measureBackup(stack, path.join(stack.dataDir, 'backups'), () => command.start('backup', root)),
          theirs: await measureBackup(stack, env.RESTIC_REPOSITORY, () => restic('backup', root)),
        });
      removeFolder(home);
    }
    for (const [name, results] of Object.entries(runs)) report(name, results);
  });
});

test('memory while backing up a much larger folder', async () => {
  test.setTimeout(1_800_000);
  await withFolder(fillLarge, async (stack, root) => {
    const command = await newScheduledCommand(stack);
    for (const name of ['First', 'Unchanged']) {
      const { seconds, megabytes } = await measure(command.start('backup', root));
      console.log(`${name} backup of 4 GB and 200,000 files: ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`);
    }
  });
});
