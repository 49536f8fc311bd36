import { randomUUID } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import {
  contact,
  emails,
  filesOf,
  publishAccount,
  publishAlerts,
  publishSecurityEvent,
  rows,
  service,
  setNotifications,
  storeAddress,
  subjects,
  useMail,
  userId,
  WAIT,
} from '../../testing/harness.ts';
import { mailService } from '../index.ts';

useMail();

it('erases a user’s rows and files, and nobody else’s', async () => {
  const other = randomUUID();
  await publishAccount();
  await setNotifications({ dataBreachNotifications: false });
  await publishAlerts({ weak_password: 1 });
  await contact();
  await storeAddress(other, 'other@example.test');
  await publishSecurityEvent('closed', { userId: other, email: 'other@example.test' });
  await publishSecurityEvent('closed');
  expect(await emails()).toHaveLength(2);
  const tables = ['accounts', 'notifications', 'letters', 'findings', 'messages', 'addresses'];
  const counts = () => Promise.all(tables.map(async (table) => (await rows(table)).length));
  expect(await counts()).toEqual([1, 1, 2, 1, 1, 1]);

  await service.resources.bus.publish({ id: randomUUID(), type: 'account.erased', data: { userId } });
  await expect.poll(counts, WAIT).toEqual([0, 0, 0, 0, 0, 0]);
  await publishSecurityEvent('exported');
  expect([await rows('letters'), filesOf(userId)]).toEqual([[], []]);
  expect(filesOf(other)).toHaveLength(1);
});

it('deletes an email and its file after 30 days', async () => {
  await publishSecurityEvent('exported');
  await publishSecurityEvent('closed');
  await emails();
  await service.sql(
    `update mail.letters set created_at = now() - interval '31 days' where user_id = $1 and kind = 'exported'`,
    [userId],
  );
  const restarted = await mailService.build(service.resources);
  await vi.waitFor(async () => expect(await subjects()).toEqual(['Holdfast: Account closed']), WAIT);
  await restarted.close();
});
