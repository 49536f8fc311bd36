import { randomUUID } from 'node:crypto';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { alertsService } from './index.ts';

let service, userId, itemId;

beforeAll(async () => {
  service = await openTestService(alertsService);
});
beforeEach(() => {
  [userId, itemId] = [randomUUID(), randomUUID()];
});
afterAll(() => service.close());

const list = async (user = userId) => (await service.call('GET', '/api/alerts', { userId: user })).body;
const dismiss = (id, method = 'POST') => service.call(method, `/api/alerts/${id}/dismiss`, { userId });
const weak = (active, id = itemId) => ({ kind: 'weak_password', key: id, itemId: id, active });
const publish = (data) => service.resources.bus.publish({ id: randomUUID(), type: 'alert.reported', data });

/** Resolves once the report has been taken in, which a later one for someone else shows. */
async function report(sequence, ...alerts) {
  const witness = randomUUID();
  await publish({ userId, sequence, alerts });
  await publish({ userId: witness, sequence: 1, alerts: [weak(true)] });
  await expect.poll(() => list(witness), { timeout: 10_000 }).toHaveLength(1);
}

it('raises one alert for a finding however often it is reported, the most severe first', async () => {
  await report(1, weak(true));
  await report(1, weak(true));
  await report(
    2,
    weak(true),
    { ...weak(true), kind: 'compromised_password' },
    { ...weak(true), kind: 'from_a_later_version' },
  );
  expect(await list()).toMatchObject([
    { type: 'compromised_password', severity: 'high', findingSeverity: 'critical', vaultId: itemId },
    { type: 'weak_password', severity: 'high', title: 'Weak password', vaultId: itemId, count: 1 },
  ]);
});

it('clears it when it is fixed, even if the events arrive out of order', async () => {
  await report(2, weak(false));
  await report(1, weak(true));
  expect(await list()).toEqual([]);
});

it.each(['POST', 'PUT'])('keeps it dismissed, by %s, until it is fixed and comes back', async (method) => {
  await report(1, weak(true));
  expect((await dismiss((await list())[0].id, method)).body).toEqual({ success: true });
  await report(2, weak(true));
  expect(await list()).toEqual([]);
  await report(3, weak(false));
  await report(4, weak(true));
  expect(await list()).toEqual([]);
  await report(5, weak(false));
  await service.sql(`update alerts.alerts set reported_at = now() - interval '61 minutes'`);
  await report(6, weak(true));
  expect(await list()).toHaveLength(1);
  expect((await dismiss(randomUUID(), method)).status).toBe(404);
});

it('turns more than 20 of a kind into one summary, which dismisses them all', async () => {
  await report(1, ...Array.from({ length: 20 }, () => weak(true, randomUUID())), {
    ...weak(true),
    kind: 'old_password',
  });
  expect(await list()).toHaveLength(21);
  await report(2, weak(true));
  const [summary, other] = await list();
  expect([summary, other, (await list()).length]).toMatchObject([
    { title: '21 passwords are weak', count: 21, vaultId: null },
    { type: 'old_password' },
    2,
  ]);
  await dismiss(summary.id);
  expect(await list()).toEqual([other]);
});

it('lists and announces one alert for a cause that several services report, until none does', async () => {
  const raised = [];
  await service.resources.bus.watch(
    'alerts.raised',
    ({ data }) => data.userId === userId && raised.push(...data.alerts),
  );
  const found = (key, active, cause = 'one') => ({
    kind: 'data_breach',
    key,
    itemId: null,
    active,
    subject: key,
    particulars: { severity: 'low', description: 'Why.', path: '/there', cause },
  });
  const subjects = async () => (await list()).map(({ subject }) => subject);
  await report(1, found('first', true));
  await report(1, found('second', true));
  expect(await list()).toMatchObject([{ subject: 'first', severity: 'low', description: 'Why.', path: '/there' }]);
  await report(2, found('first', false));
  expect(await subjects()).toEqual(['second']);
  await report(1, found('third', true, 'another'));
  expect(await subjects()).toEqual(['third', 'second']);
  await expect.poll(() => raised).toHaveLength(2);
});

it('does not hide a cause that has become another behind a dismissed copy of what it was', async () => {
  const found = (key, severity) => ({
    kind: 'data_breach',
    key,
    itemId: null,
    active: true,
    occurrence: severity,
    particulars: { severity, description: 'Why.', path: '/there', cause: 'one' },
  });
  await report(1, found('first', 'low'));
  await dismiss((await list())[0].id);
  await report(1, found('second', 'low'));
  expect(await list()).toEqual([]);
  await report(2, found('second', 'critical'));
  expect(await list()).toMatchObject([{ findingSeverity: 'critical' }]);
  await report(2, found('first', 'critical'));
  expect(await list()).toHaveLength(1);
});
