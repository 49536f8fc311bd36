// A benchmark: it prints figures, and judges none of them.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, test } from '@playwright/test';
import { picture, wordFile, writeFiles } from '../support/antivirus-samples.ts';
import { startClamd } from '../support/clamd.ts';
import { newAccount } from '../support/client.ts';
import { signedInCommand } from '../support/command.ts';
import { startStack } from '../support/stack.ts';

const ROUNDS = 3;
/** As many as the service opens. */
const CONNECTIONS = 8;

const prose = (bytes) =>
  randomBytes(bytes / 2)
    .toString('hex')
    .replace(/[0-2]/g, ' ');
const MIX = [
  [2000, 'txt', () => prose(8000)],
  [300, 'docx', () => wordFile(prose(60_000), { 'word/media/1.png': picture(128) })],
  [100, 'png', () => picture(800)],
  [2, 'bin', () => randomBytes(40_000_000)],
];

/** clamd by itself: the same files from disk, over the same kind of connection, with nothing in between. */
async function scanDirectly(port, paths) {
  const waiting = [...paths];
  async function lane() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const [contents, length] = [fs.readFileSync(file), Buffer.alloc(4)];
      length.writeUInt32BE(contents.length);
      const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
      socket.cork();
      for (const part of ['zINSTREAM\0', length, contents, Buffer.alloc(4)]) socket.write(part);
      socket.uncork();
      const reply = String(await once(socket, 'data'));
      socket.destroy();
      if (reply !== 'stream: OK\0') throw new Error(reply);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, lane));
}

async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test('a scan through the gateway, beside clamd by itself', async () => {
  test.setTimeout(900_000);
  const folder = tempFolder();
  // With its cache, clamd would only hash the files after the first round.
  const clamd = await startClamd({ DisableCache: 'yes' });
  const stack = await startStack('embedded', { HOLDFAST_CLAMD: clamd.address, HOLDFAST_LOG_LEVEL: 'info' });
  try {
    for (const [count, ending, make] of MIX)
      for (let at = 0; at < count; at++) writeFiles(folder, { [`${at}.${ending}`]: await make() });
    const paths = fs.readdirSync(folder).map((name) => `${folder}/${name}`);
    const megabytes = paths.reduce((sum, file) => sum + fs.statSync(file).size, 0) / 1e6;
    const command = await signedInCommand(stack.url, (await newAccount(stack.url)).user.username);
    await command.run('credential', 'create');
    // The service tries clamd's settings on first use.
    await command.run('scan', '--upload', paths[0]);

    const [direct, through] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      direct.push(await secondsFor(() => scanDirectly(clamd.port, paths)));
      through.push(
        await secondsFor(async () => expect(await command.run('scan', '--upload', folder)).toMatchObject({ code: 0 })),
      );
    }
    const speeds = (times) =>
      `${(megabytes / median(times)).toFixed(1)} MB/s (${times.map((each) => each.toFixed(1)).join(', ')} s)`;
    console.log(`${paths.length} files, ${megabytes.toFixed(0)} MB, median of ${ROUNDS} rounds`);
    console.log(`clamd by itself: ${speeds(direct)}\nholdfast scan:   ${speeds(through)}`);
    console.log(`Share of clamd's own speed: ${((100 * median(direct)) / median(through)).toFixed(0)}%`);
  } finally {
    await Promise.all([stack.remove(), clamd.remove()]);
    removeFolder(folder);
  }
});
