import { passwordRoutes } from '@holdfast/contracts';
import { inFull, query } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { settled } from '../support/all-rows.ts';
import { newAccount } from '../support/client.ts';
import { startStack } from '../support/stack.ts';

it(
  'delivers exactly once an alert that was raised while NATS, the alerts service or both were down',
  { timeout: 240_000 },
  async () => {
    const stack = await startStack('distributed', {}, { services: ['account', 'vault', 'alerts'] });
    onTestFinished(() => stack.remove());
    const device = await newAccount(stack.url);
    const sql = (text) => query(stack.postgres.url, text);
    const listed = async () => (await device.alerts()).map(({ type, vaultId }) => `${type} ${vaultId}`).sort();
    const expected = [];

    for (const down of [...inFull([['nats'], ['alerts']], []), ['nats', 'alerts']]) {
      if (down.includes('alerts')) await stack.signal('alerts', 'SIGKILL');
      if (down.includes('nats')) await stack.nats.kill();

      const vaultId = await device.add('Forum', { password: `aaa${expected.length}` });
      await device.sync();
      await device.health.report();
      await device.profile.api(passwordRoutes.recoverPassword, { body: { vaultId } });
      expect(await sql('select 1 from alerts.alerts')).toHaveLength(expected.length);
      expected.push(`weak_password ${vaultId}`, `password_recovered ${vaultId}`);

      if (down.includes('nats')) {
        // Long enough for a publish to time out, so that the event is sent more than once.
        await expect
          .poll(() => sql('select 1 from vault.outbox where attempts > 1 limit 1'), { timeout: 30_000 })
          .toHaveLength(1);
        await stack.nats.revive();
      }
      if (down.includes('alerts')) await stack.start('alerts');
      await expect.poll(listed, { timeout: 70_000 }).toEqual(expected.toSorted());
      await settled(sql);
      expect(await listed()).toEqual(expected.toSorted());
    }
  },
);
