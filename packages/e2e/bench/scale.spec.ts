// A benchmark: it prints figures, and judges none of them.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { vaultRoutes } from '@holdfast/contracts';
import { launch, requireProgram } from '@holdfast/service-kit/testing';
import { expect, test } from '@playwright/test';
import { newAccount, storedAccount } from '../support/client.ts';
import { startStack } from '../support/stack.ts';
import { median, meter, residentMb } from './usage.ts';

const QUIET = { HOLDFAST_LOG_LEVEL: 'info' };
const CONNECTIONS = 16;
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

test('vault reads and writes a second, and open event streams', async () => {
  const stack = await startStack('distributed', QUIET);
  const devices = await accounts(stack, 20);
  // The server cannot tell these from sealed ones of the same size.
  const [head, envelope] = [randomBytes(400), randomBytes(620)].map((bytes) => bytes.toString('base64url'));
  const headHash = createHash('sha256').update(head, 'base64url').digest('base64url');
  const stateOf = ({ profile }) => profile.api(vaultRoutes.pullVault, { query: { since: 1e9 } });
  async function write(device) {
    const { revision: baseRevision, head: base } = await stateOf(device);
    const baseHead = base && createHash('sha256').update(base, 'base64url').digest('base64url');
    const body = { writeId: randomUUID(), baseRevision, baseHead, head, records: [{ id: randomUUID(), envelope }] };
    await device.profile.api(vaultRoutes.writeVault, { body });
  }
  for (const device of devices) await write(device);

  const pidsOf = (name) => [stack.running[name].pid];
  async function wrk(kind, seconds) {
    const args = [];
    for (const device of devices.slice(0, CONNECTIONS))
      args.push((await stateOf(device)).revision, device.profile.cookie);
    const script = fileURLToPath(new URL('vault-load.lua', import.meta.url));
    const options = [
      '-t',
      CONNECTIONS,
      '-c',
      CONNECTIONS,
      '-d',
      seconds,
      '-s',
      script,
      `http://127.0.0.1:${stack.port}`,
    ];
    const used = meter({ gateway: pidsOf('gateway'), vault: pidsOf('vault'), Postgres: [stack.postgres.pid()] });
    const run = launch(
      requireProgram('wrk', 'wrk'),
      [...options, '--', kind, head, headHash, envelope, ...args].map(String),
    );
    await run.exited;
    const result = JSON.parse(/RESULT (.*)/.exec(run.output)[1]);
    expect(result.failures).toBe(0);
    return {
      'a second': Math.round(result.requests / result.seconds),
      'p99 ms': Math.round(result.p99),
      ...used(result.requests),
    };
  }
  const rows = {};
  for (const kind of ['write', 'read']) {
    await wrk(kind, 10);
    const runs = [await wrk(kind, 8), await wrk(kind, 8), await wrk(kind, 8)];
    rows[kind] = runs.find((run) => run['a second'] === median(runs.map((each) => each['a second'])));
  }
  console.table(rows);

  const [gateway] = pidsOf('gateway');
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
  await Promise.all([...devices.map(write), ...told]);
  const toldInMs = Math.round(performance.now() - start);
  const reads = await wrk('read', 8);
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
