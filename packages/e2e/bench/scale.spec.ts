// A benchmark: it prints figures, and judges none of them.
import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import * as contracts from '@holdfast/contracts';
import { darkWebRoutes } from '@holdfast/contracts';
import { query } from '@holdfast/service-kit/testing';
import { expect, test } from '@playwright/test';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { newAccount, storedAccount } from '../support/client.ts';
import { startStack } from '../support/stack.ts';
import { versionsToCompare } from './baseline.ts';
import { meter, residentMb } from './usage.ts';
import { prepareVaultLoad } from './vault-load.ts';

const QUIET = { HOLDFAST_LOG_LEVEL: 'info' };
const SOURCE_LATENCY_MS = 1000;
const ROUNDS = 3;
const STREAMS = 2000;

test.describe.configure({ timeout: 900_000 });

async function accounts(stack, count) {
  const devices = [];
  while (devices.length < count) devices.push(await newAccount(stack.url));
  return devices;
}

test('idle memory', async () => {
  const rows = {};
  for (const mode of ['embedded', 'distributed']) {
    const stack = await startStack(mode, QUIET);
    const device = await newAccount(stack.url);
    await device.add('Site');
    await device.sync();
    await sleep(45_000);
    for (const name of stack.names) rows[name] = { 'resident MB': residentMb(stack.running[name].pid) };
    await stack.remove();
  }
  console.table(rows);
});

test('scans a second, by the number of workers', async () => {
  const hibp = await startHibpServer();
  const workers = ['dark-web', 'dark-web 2', 'dark-web 3', 'dark-web 4'];
  const stack = await startStack('distributed', { ...QUIET, ...hibp.settings }, { replicas: workers.slice(1) });
  const devices = await accounts(stack, 8);
  for (const [user, { profile }] of devices.entries()) {
    for (let item = 0; item < 50; item++) {
      const monitoredData = `user${user}-${item}@example.test`;
      hibp.accounts[monitoredData] = [breach('Shop')];
      await profile.api(darkWebRoutes.addMonitored, { body: { monitoredData, dataType: 'email' } });
    }
  }
  async function untilIdle() {
    while ((await query(stack.postgres.url, 'select 1 from dark_web.jobs limit 1')).length > 0) await sleep(100);
  }
  await untilIdle();

  hibp.latencyMs = SOURCE_LATENCY_MS;
  const rows = {};
  for (const count of [4, 2, 1]) {
    for (const name of workers.slice(count)) await stack.signal(name, 'SIGTERM');
    hibp.requests.length = 0;
    const used = meter({
      workers: workers.slice(0, count).map((name) => stack.running[name].pid),
      Postgres: [stack.postgres.pid()],
    });
    const start = performance.now();
    await Promise.all(devices.slice(0, count * 2).map(({ profile }) => profile.api(darkWebRoutes.scanDarkWeb, {})));
    await untilIdle();
    const seconds = (performance.now() - start) / 1000;
    expect(hibp.requests).toHaveLength(count * 100);
    rows[count] = { 'scans a second': Number(((count * 100) / seconds).toFixed(1)), ...used(count * 100) };
  }
  for (const row of Object.values(rows))
    row.ratio = Number((row['scans a second'] / rows[1]['scans a second']).toFixed(2));
  console.table(rows);
  await Promise.all([stack.remove(), hibp.close()]);
});

test('vault reads and writes a second, against release 0.1', async () => {
  const sides = [];
  for (const version of await versionsToCompare()) {
    const stack = await version.startStack(QUIET);
    sides.push({ name: version.name, stack, load: await prepareVaultLoad(stack, version) });
  }
  const rows = {};
  for (const kind of ['write', 'read']) {
    for (const { load } of sides) await load.run(kind, 10);
    // In turns, so that whatever else the machine does falls on both alike.
    const runs = sides.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, { load }] of sides.entries()) runs[index].push(await load.run(kind, 8));
    const medians = runs.map((own) => own.toSorted((a, b) => a['a second'] - b['a second'])[(ROUNDS - 1) / 2]);
    for (const [index, run] of medians.entries()) {
      const ratio = Number((run['a second'] / medians[0]['a second']).toFixed(2));
      rows[`${kind}s, ${sides[index].name}`] = { ...run, ratio };
    }
  }
  console.table(rows);
  await Promise.all(sides.map(({ stack }) => stack.remove()));
});

test('open event streams', async () => {
  const stack = await startStack('distributed', QUIET);
  const load = await prepareVaultLoad(stack, { contracts, newAccount });
  await load.run('read', 10);
  const devices = [...load.devices];
  const gateway = stack.running.gateway.pid;
  // A session keeps only four streams.
  while (devices.length < STREAMS / 4) devices.push(await storedAccount(stack.url));
  const before = residentMb(gateway);
  const streams = [];
  for (let index = 0; index < STREAMS; index++) {
    const headers = { cookie: devices[index % devices.length].profile.cookie };
    const [response] = await once(
      http.get(`http://127.0.0.1:${stack.port}/api/events`, { headers, agent: false }),
      'response',
    );
    await once(response, 'data');
    streams.push(response);
  }
  const used = meter({ gateway: [gateway], Postgres: [stack.postgres.pid()] });
  await sleep(25_000);
  const idle = used(25);
  const told = streams.map(
    (stream) => new Promise((resolve) => stream.on('data', (text) => text.includes('vault.changed') && resolve())),
  );
  const start = performance.now();
  await Promise.all([...devices.map(load.write), ...told]);
  const toldInMs = Math.round(performance.now() - start);
  const reads = await load.run('read', 8);
  console.table({
    [`${streams.filter(({ destroyed }) => !destroyed).length} streams`]: {
      'gateway MB before': before,
      after: residentMb(gateway),
      'idle, each second': JSON.stringify(idle),
      'all told, ms': toldInMs,
      'reads meanwhile': reads['a second'],
    },
  });
  for (const stream of streams) stream.destroy();
  await stack.remove();
});
