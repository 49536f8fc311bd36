// A benchmark: it prints figures, and judges none of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '@holdfast/service-kit/testing';
import { expect, test } from '@playwright/test';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { versionsToCompare } from './baseline.ts';
import { meter } from './usage.ts';

const WORKERS = ['dark-web', 'dark-web 2', 'dark-web 3', 'dark-web 4'];
const [USERS_A_WORKER, ITEMS_A_USER] = [2, 50];
const SOURCE_LATENCY_MS = 1000;

const round = (value) => Number(value.toFixed(2));

/** Resolves to a row of figures for each number of workers. One version runs at a time, so neither pays for the other's idling. */
async function measure({ contracts: { darkWebRoutes }, newAccount, startStack }) {
  const hibp = await startHibpServer();
  const stack = await startStack({ HOLDFAST_LOG_LEVEL: 'info', ...hibp.settings }, { replicas: WORKERS.slice(1) });
  const count = async (rows) => (await query(stack.postgres.url, `select count(*)::int from ${rows}`))[0].count;
  // Each look costs Postgres a connection, so none is made while the source still expects calls.
  async function untilDone(calls) {
    await expect.poll(() => hibp.requests.length, { timeout: 200_000, intervals: [50] }).toBeGreaterThanOrEqual(calls);
    await sleep(hibp.requests.at(-1).at + hibp.latencyMs - Date.now());
    while ((await count('dark_web.jobs')) > 0) await sleep(100);
  }

  try {
    const users = [];
    while (users.length < WORKERS.length * USERS_A_WORKER) users.push((await newAccount(stack.url)).profile);
    await Promise.all(
      users.map(async ({ api }, user) => {
        for (let item = 0; item < ITEMS_A_USER; item++) {
          const monitoredData = `user${user}-${item}@example.test`;
          hibp.accounts[monitoredData] = [breach('Shop')];
          await api(darkWebRoutes.addMonitored, { body: { monitoredData, dataType: 'email' } });
        }
      }),
    );
    await untilDone(users.length * ITEMS_A_USER);

    hibp.latencyMs = SOURCE_LATENCY_MS;
    const rows = {};
    for (const workers of [4, 2, 1]) {
      for (const name of WORKERS.slice(workers)) await stack.signal(name, 'SIGTERM');
      const scanning = users.slice(0, workers * USERS_A_WORKER);
      const scans = scanning.length * ITEMS_A_USER;
      const since = new Date().toISOString();
      hibp.requests.length = 0;
      const used = meter({
        worker: WORKERS.slice(0, workers).map((name) => stack.running[name].pid),
        Postgres: [stack.postgres.pid()],
      });
      const start = performance.now();
      await Promise.all([...scanning.map(({ api }) => api(darkWebRoutes.scanDarkWeb, {})), untilDone(scans)]);
      const seconds = (performance.now() - start) / 1000;
      const times = used(scans);
      expect(await count(`dark_web.checks where reason is null and checked_at >= '${since}'`)).toBe(scans);
      const both = round(times['worker ms'] + times['Postgres ms']);
      // More than one call a scan means that calls timed out, on a machine too busy to measure on.
      rows[workers] = {
        'scans a second': round(scans / seconds),
        ...times,
        'both ms': both,
        calls: round(hibp.requests.length / scans),
      };
    }
    return rows;
  } finally {
    await Promise.all([stack.remove(), hibp.close()]);
  }
}

test('the cost of a scan, and scans a second by the number of workers, against release 0.1', async () => {
  test.setTimeout(900_000);
  const table = {};
  let baseline;
  for (const version of await versionsToCompare()) {
    const rows = await measure(version);
    baseline ??= rows;
    for (const [workers, row] of Object.entries(rows)) {
      table[`${version.name}, ${workers}`] = {
        ...row,
        'times one worker': round(row['scans a second'] / rows[1]['scans a second']),
        'share of 0.1’s ms': round(row['both ms'] / baseline[workers]['both ms']),
      };
    }
  }
  console.table(table);
});
