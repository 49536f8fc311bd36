import { vaultRoutes } from '@holdfast/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { inFull } from '@holdfast/service-kit/testing';
import { signIn } from '@holdfast/vault-core';
import { expect, it, onTestFinished } from 'vitest';
import { freshDevice, newAccount, PASSWORD } from '../support/client.ts';
import { startStack } from '../support/stack.ts';

// Three is one of each kind.
const KILLS = inFull(20, 3);
const WRITERS = 3;

/** Writes without a pause until a write fails, and keeps the last envelope that the server acknowledged for each id. */
async function writeUntilCutOff({ device, acknowledged, names }, onAcknowledged) {
  device.profile.intercept = async (send, { method, body }) => {
    const response = await send();
    if (method !== 'GET' && response.ok) {
      const { baseRevision, records } = JSON.parse(body);
      for (const { id, envelope } of records) acknowledged.set(id, { revision: baseRevision + 1, envelope });
      onAcknowledged();
    }
    return response;
  };
  do {
    names.push(`Site ${names.length}`);
    await device.add(names.at(-1), { notes: 'x'.repeat((names.length % 7) * 3000) });
  } while (!(await device.sync('send')).error);
}

it.each(['embedded', 'distributed'])(
  `loses no acknowledged write to ${KILLS} kills, %s`,
  { timeout: 600_000 },
  async (mode) => {
    const stack = await startStack(mode, { HOLDFAST_LOG_LEVEL: 'error' }, { services: ['account', 'vault'] });
    onTestFinished(() => stack.remove());
    const writers = [];
    for (let count = 0; count < WRITERS; count++)
      writers.push({ device: await newAccount(stack.url), acknowledged: new Map(), names: [] });

    for (let round = 0; round < KILLS; round++) {
      // A busy server may answer one writer long after another, and each must have something to lose.
      const writing = [];
      const underWay = writers.map(
        (writer) =>
          new Promise((resolve, reject) => {
            const stoppedEarly = () => reject(new Error(`A writer failed before the kill of round ${round}.`));
            writing.push(writeUntilCutOff(writer, resolve).finally(stoppedEarly));
          }),
      );
      await Promise.all(underWay);
      await sleep(20 + ((round * 137) % 700));

      // Distributed, the kills go round: the vault service, the gateway, and everything at once with Postgres and NATS.
      const everything = mode === 'embedded' || round % 3 === 2;
      const victims = everything ? stack.names : [['vault', 'gateway'][round % 3]];
      const withBacking =
        everything && stack.postgres ? [stack.postgres.crash(), stack.nats.kill().then(stack.nats.revive)] : [];
      const [signals] = await Promise.all([
        Promise.all(victims.map((name) => stack.signal(name, 'SIGKILL'))),
        ...withBacking,
      ]);
      expect(new Set(signals)).toEqual(new Set(['SIGKILL']));
      await Promise.all(writing);
      await stack.start(...victims);

      // Read before the writers sync again, since they would put back whatever the server had lost.
      for (const { device, acknowledged } of writers) {
        const witness = await freshDevice(stack.url, device);
        expect(witness.engine.status, `round ${round}`).toMatchObject({ error: null, problems: [] });
        const stored = new Map();
        for (let query = {}, more = true; more;) {
          const page = await witness.profile.api(vaultRoutes.pullVault, { query });
          for (const record of page.records) {
            stored.set(record.id, record);
            query = { since: record.revision, after: record.id };
          }
          more = page.more;
        }
        const lost = [...acknowledged].filter(([id, { envelope }]) => stored.get(id)?.envelope !== envelope);
        expect(
          lost.map(([id]) => id),
          `round ${round}`,
        ).toEqual([]);
      }
    }

    // The saves that were cut off waited in the queue, and each arrives exactly once.
    for (const { device, names, acknowledged } of writers) {
      expect(acknowledged.size).toBeGreaterThan(0);
      device.profile.intercept = (send) => send();
      await signIn(device.profile.api, device.profile.device, { username: device.user.username, password: PASSWORD });
      expect(await device.sync()).toMatchObject({ error: null, unsent: 0, notices: [] });
      const stored = Object.values(await (await freshDevice(stack.url, device)).contents());
      expect(stored.map(({ siteName }) => siteName).sort()).toEqual(names.toSorted());
    }
    console.log(
      `${mode}: ${writers.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0)} acknowledged writes checked`,
    );
  },
);
