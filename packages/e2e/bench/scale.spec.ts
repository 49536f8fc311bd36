// A benchmark: it prints figures, and judges none of them.
import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import * as contracts from '@holdfast/contracts';
import { test } from '@playwright/test';
import { newAccount, storedAccount } from '../support/client.ts';
import { startStack } from '../support/stack.ts';
import { versionsToCompare } from './baseline.ts';
import { meter, residentMb } from './usage.ts';
import { prepareVaultLoad } from './vault-load.ts';

const QUIET = { HOLDFAST_LOG_LEVEL: 'info' };
const ROUNDS = 3;
const STREAMS = 2000;

test.describe.configure({ timeout: 900_000 });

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
