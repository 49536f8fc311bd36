import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { darkWebRoutes } from '@holdfast/contracts';
import { freePort, newDataDir, query, removeFolder } from '@holdfast/service-kit/testing';
import { exportItems, provePassword } from '@holdfast/vault-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { freshDevice, newAccount, PASSWORD, signInElsewhere, storedAccount } from '../support/client.ts';
import { exitedWith } from '../support/command.ts';
import { MIB, mountSmallDisk } from '../support/small-disk.ts';
import { holdfast, startStack } from '../support/stack.ts';

const FULL = { code: 'storage-full', message: expect.stringContaining('disk is full') };
const SETTINGS = {
  HOLDFAST_LOG_LEVEL: 'info',
  NODE_OPTIONS: `--import=${new URL('../support/hurry-chores.js', import.meta.url)}`,
};
const LONG_WAIT = { timeout: 30_000, interval: 200 };

const runChores = ({ pid }) => process.kill(pid, 'SIGUSR2');
const dumpsIn = (dataDir) => (fs.existsSync(`${dataDir}/dumps`) ? fs.readdirSync(`${dataDir}/dumps`) : []);
const checkOf = async (stack, name) =>
  JSON.parse((await stack.command('doctor', '--json')).output).find((check) => check.name === name);

/** Saves about a megabyte, and resolves to the status after trying to send it. */
async function saveMegabyte(device) {
  for (let part = 0; part < 10; part++) await device.add('Large', { notes: randomBytes(70_000).toString('base64') });
  return device.sync();
}

async function saveUntilRefused(device) {
  for (let round = 0; round < 40; round++) {
    const status = await saveMegabyte(device);
    if (status.error) return status;
  }
}

async function expectAllToArrive(stack, device) {
  await expect.poll(device.sync, LONG_WAIT).toMatchObject({ error: null, unsent: 0 });
  const other = await freshDevice(stack.url, device);
  expect(other.engine.status).toMatchObject({ error: null, problems: [], notices: [] });
  expect(await other.contents()).toEqual(await device.contents());
}

describe('the embedded server on a small disk', { timeout: 120_000 }, () => {
  let disk, stack, device;
  const server = () => stack.running.everything;
  const reserve = () => fs.statSync(path.join(stack.dataDir, 'reserve')).size;

  beforeAll(async () => {
    disk = mountSmallDisk(320);
    const [template, dataDir] = [newDataDir(), path.join(disk.folder, 'data')];
    fs.cpSync(template, dataDir, { recursive: true });
    fs.chmodSync(dataDir, 0o700);
    removeFolder(template);
    stack = await startStack('embedded', SETTINGS, { dataDir });
    device = await newAccount(stack.url);
  }, 120_000);
  afterEach(() => disk.makeRoom());
  afterAll(async () => {
    await stack?.remove();
    disk.remove();
  });

  it('refuses growth with 8 MB free, does all else, says why, and carries on when there is room', async () => {
    const doomed = await device.add('Doomed');
    await device.sync();
    disk.fill(8 * MIB);
    for (let round = 1; round <= 6; round++)
      expect(await saveMegabyte(device)).toMatchObject({ error: FULL, unsent: round * 10 });
    await expect(storedAccount(stack.url)).rejects.toMatchObject(FULL);
    await expect(device.profile.api(darkWebRoutes.scanDarkWeb, {})).rejects.toMatchObject(FULL);

    const elsewhere = await signInElsewhere(stack.url, device.user.username);
    expect(Object.keys(await elsewhere.contents())).toEqual([doomed]);
    await provePassword(device.profile.api, PASSWORD);
    expect(await exportItems(device.profile.api, device.engine)).toMatchObject({ items: { length: 61 }, warnings: [] });
    await device.items.trash([doomed]);
    await device.items.purge(doomed);
    expect(await device.sync()).toMatchObject({ error: FULL, unsent: 60 });
    await elsewhere.sync();
    expect([await elsewhere.contents(), await elsewhere.contents({ trashed: true })]).toEqual([{}, {}]);

    expect(await stack.command('doctor')).toEqual(exitedWith(1, `Disk: The disk of ${stack.dataDir} is full`));
    expect(server().output).toContain('The disk is full, so nothing new is stored');
    disk.makeRoom();
    await expectAllToArrive(stack, device);
    expect(server().output).toContain('The disk has room again');
    expect(await checkOf(stack, 'Disk')).toMatchObject({ state: 'ok' });
  });

  it('stops short of the end when its own saves fill the disk', async () => {
    disk.fill(26 * MIB);
    expect(await saveUntilRefused(device)).toMatchObject({ error: FULL });
    await signInElsewhere(stack.url, device.user.username);
    disk.makeRoom();
    await expectAllToArrive(stack, device);
  });

  it('gives up a dump that has no room, leaves nothing of it, and takes it later', async () => {
    const [whole, file] = [reserve(), path.join(disk.folder, 'by-hand.hfdump')];
    disk.fill(18 * MIB);
    expect(await stack.command('server', 'dump', file)).toEqual(exitedWith(1, 'has no room for a dump'));
    disk.makeRoom();
    // Enough for the daily one to begin.
    disk.fill(66 * MIB);
    runChores(server());
    await server().waitFor(/The daily dump failed/);
    await expect
      .poll(() => checkOf(stack, 'Dumps'), LONG_WAIT)
      .toMatchObject({ state: 'problem', detail: expect.stringContaining('the disk has no room for it') });
    expect([dumpsIn(stack.dataDir), fs.existsSync(file), reserve()]).toEqual([[], false, whole]);
    await device.add('After the dump');
    expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });

    disk.makeRoom();
    runChores(server());
    await expect.poll(() => checkOf(stack, 'Dumps'), LONG_WAIT).toMatchObject({ state: 'ok' });
    expect(dumpsIn(stack.dataDir)).toEqual([expect.stringMatching(/^daily-.*\.hfdump$/)]);
  });

  it('does its upkeep, stops and starts with not a byte free', async () => {
    const control = () => fs.readFileSync(path.join(stack.dataDir, 'database/global/pg_control'));
    await saveMegabyte(device);
    disk.fill();
    const before = control();
    runChores(server());
    // A checkpoint ends by writing this file.
    await expect.poll(() => control().equals(before), LONG_WAIT).toBe(false);
    disk.fill();
    await signInElsewhere(stack.url, device.user.username);
    disk.fill();
    expect(await stack.signal('everything', 'SIGTERM')).toBe(0);
    disk.fill();
    await stack.start('everything');
    expect(await (await signInElsewhere(stack.url, device.user.username)).contents()).toEqual(await device.contents());
  });

  it('ends with a message if the database crashes, and starts again with every write', async () => {
    await expectAllToArrive(stack, device);
    await saveMegabyte(device);
    expect(device.engine.status).toMatchObject({ error: null, unsent: 0 });
    // The server is paused, or it would take its reserve back.
    process.kill(server().pid, 'SIGSTOP');
    fs.rmSync(path.join(stack.dataDir, 'reserve'));
    disk.fill();
    process.kill(server().pid, 'SIGCONT');
    // A vacuum may free a little, so it can take more than one upkeep.
    let status;
    void server().exited.then((code) => (status = code));
    await expect
      .poll(() => {
        disk.fill();
        if (!server().output.includes('crashed')) runChores(server());
        return status;
      }, LONG_WAIT)
      .toBe(1);
    expect(server().output).toMatch(/crashed \(.*No space left on device.*\), so Holdfast has stopped/);

    disk.fill();
    expect(await stack.command('start')).toEqual(exitedWith(1, 'is full. Free at least'));
    disk.makeRoom();
    await stack.start('everything');
    await expectAllToArrive(stack, device);
  });
});

describe('separate processes on Postgres', { timeout: 120_000 }, () => {
  let disk, stack, device;
  const sql = (text) => query(stack.postgres.url, text);
  const startBeside = async (args) =>
    holdfast(args, { ...stack.env, PORT: String(await freePort()) }).waitFor(/is running at/);

  beforeAll(async () => {
    disk = mountSmallDisk(64);
    const settings = { ...SETTINGS, HOLDFAST_POSTGRES_DISK_DIR: disk.folder };
    stack = await startStack('distributed', settings, { services: ['account', 'vault'] });
    device = await storedAccount(stack.url);
  }, 120_000);
  afterEach(() => disk.makeRoom());
  afterAll(async () => {
    await stack?.remove();
    disk.remove();
  });

  it('refuse growth early where they are told of its disk', async () => {
    disk.fill(8 * MIB);
    expect(await saveMegabyte(device)).toMatchObject({ error: FULL });
    expect(await checkOf(stack, 'Disk')).toMatchObject({ state: 'problem' });
    disk.makeRoom();
    await expectAllToArrive(stack, device);
  });

  it('answer the same when Postgres itself has no room for a table', async () => {
    const unseen = mountSmallDisk(8);
    try {
      const { uid, gid } = fs.statSync(stack.postgres.folder);
      const folder = path.join(unseen.folder, 'tables');
      fs.mkdirSync(folder);
      fs.chownSync(folder, uid, gid);
      await sql(`create tablespace small location '${folder}'`);
      await sql('alter table vault.records set tablespace small');
      unseen.fill();
      expect(await saveMegabyte(device)).toMatchObject({ error: FULL });
      expect(stack.running.vault.output).toContain('53100');
      unseen.makeRoom();
      await expectAllToArrive(stack, device);
    } finally {
      await sql('alter table vault.records set tablespace pg_default');
      await sql('drop tablespace small');
      // Its connections hold the files open.
      await stack.postgres.restart();
      unseen.remove();
    }
  });

  it.each(['serve dumps', 'start'])('get a daily dump from "holdfast %s"', async (words) => {
    fs.rmSync(path.join(stack.dataDir, 'dumps'), { recursive: true, force: true });
    const dumper = await startBeside(words.split(' '));
    try {
      expect(await checkOf(stack, 'Dumps')).toMatchObject({ state: 'unchecked' });
      runChores(dumper);
      await expect.poll(() => checkOf(stack, 'Dumps'), LONG_WAIT).toMatchObject({ state: 'ok' });
      expect(dumpsIn(stack.dataDir)).toEqual([expect.stringMatching(/^daily-.*\.hfdump$/)]);
    } finally {
      expect(await dumper.stop()).toBe(0);
    }
  });

  it('dump far more than the heap could hold', async () => {
    await sql(`create table vault.large as select convert_to(repeat(md5(n::text), 32768), 'utf8') as bytes
      from generate_series(1, 200) as n`);
    const file = path.join(stack.dataDir, 'large.hfdump');
    const dump = holdfast(['server', 'dump', file], { ...stack.env, NODE_OPTIONS: '--max-old-space-size=128' });
    expect({ code: await dump.exited, output: dump.output }).toEqual(exitedWith(0, 'Dumped the database'));
    // The end of a gzip file gives its length unpacked. A dump has two hexadecimal digits for a byte.
    expect(fs.readFileSync(file).subarray(-4).readUInt32LE()).toBeGreaterThan(400 * MIB);
  });
});
