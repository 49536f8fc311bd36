import { createHash } from 'node:crypto';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { freePort, launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { EICAR, writeFiles } from './antivirus-samples.ts';

export const SIGNATURE = 'Test.Eicar';
export const SIGNATURE_DATE = '2024-03-05';

/** As docs/operator/anti-virus-engines.md has them. */
const SETTINGS = {
  AlertEncrypted: 'yes',
  AlertExceedsMax: 'yes',
  StreamMaxLength: '100M',
  MaxScanSize: '400M',
  MaxFileSize: '400M',
};

const digest = (kind, bytes) => createHash(kind).update(bytes).digest('hex');

/** One signature, in an unsigned database named as the official daily one is, so that clamd reports its date. */
export function writeDatabase(folder) {
  const time = Date.parse(`${SIGNATURE_DATE}T12:00Z`) / 1000;
  const head = `ClamAV-VDB:05 Mar 2024 12-00 +0000:7:1:90:X:X:tests:${time}`;
  const signatures = `${digest('md5', EICAR)}:${EICAR.length}:${SIGNATURE}\n`;
  const files = {
    'daily.info': `${head}\ndaily.hdb:${signatures.length}:${digest('sha256', signatures)}\n`,
    'daily.hdb': signatures,
  };
  const blocks = Object.entries(files).map(([name, text]) => {
    const block = Buffer.alloc(1024);
    block.write(name);
    block.write(text.length.toString(8).padStart(11, '0'), 124);
    block.write('0', 156);
    block.write(text, 512);
    return block;
  });
  const archive = gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
  writeFiles(folder, { 'daily.cud': Buffer.concat([Buffer.from(head.padEnd(512)), archive]) });
}

/** A real clamd on loopback, and on a socket in its own folder. */
export async function startClamd(settings = {}) {
  const [folder, port] = [tempFolder(), await freePort()];
  const [socket, config, scratch] = ['clamd.sock', 'clamd.conf', 'scratch'].map((name) => path.join(folder, name));
  writeDatabase(path.join(folder, 'signatures'));
  fs.mkdirSync(scratch);
  let running;

  const answers = () =>
    new Promise((resolve) => {
      const connection = net.connect(socket).on('error', () => resolve(false));
      connection.on('data', () => resolve(true)).end('zPING\0');
    });

  async function start(changes = {}) {
    const all = {
      Foreground: 'yes',
      DatabaseDirectory: path.join(folder, 'signatures'),
      TemporaryDirectory: scratch,
      LocalSocket: socket,
      TCPAddr: '127.0.0.1',
      TCPSocket: port,
      ...SETTINGS,
      ...settings,
      ...changes,
    };
    fs.writeFileSync(
      config,
      Object.entries(all)
        .map((setting) => `${setting.join(' ')}\n`)
        .join(''),
    );
    running = launch(requireProgram('clamd', 'clamav-daemon', ['/usr/sbin']), ['--config-file', config]);
    for (const deadline = Date.now() + 30_000; !(await answers()); await sleep(50))
      if (Date.now() > deadline) throw new Error(`clamd did not start:\n${running.output}`);
  }

  await start();
  const stop = () => running.stop('SIGKILL');
  return {
    port,
    socket,
    scratch,
    address: `127.0.0.1:${port}`,
    stop,
    restart: (changes) => stop().then(() => start(changes)),
    remove: () => stop().then(() => removeFolder(folder)),
  };
}
