import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as kit from '@holdfast/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { service } from './index.ts';

const env = { HOLDFAST_DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), '{{service}}-')), HOLDFAST_LOG_LEVEL: 'error' };
const alerts = [];
let resources, sign, app;

beforeAll(async () => {
  resources = await kit.openResources(kit.readCommonSettings(env), env, () => undefined);
  sign = kit.createIdentitySigner(resources.secrets);
  app = await service.build(resources);
  await resources.bus.watch('alert.reported', ({ data }) => alerts.push(...data.alerts));
}, 120_000);

afterAll(async () => {
  await app.close();
  await kit.closeResources(resources);
  fs.rmSync(env.HOLDFAST_DATA_DIR, { recursive: true });
});

/** Calls the service as the gateway would, for this user. */
async function call(userId, method, rest = '', payload = undefined) {
  const identity = sign(service.name, { address: '192.0.2.1', caller: { userId, deviceId: userId, plan: 'none' } });
  const headers = { [kit.IDENTITY_HEADER]: identity };
  return (await app.inject({ method, url: `/api/{{service}}${rest}`, payload, headers })).json();
}

test('stores a note once, and for its writer alone', async () => {
  const [writer, other] = [crypto.randomUUID(), crypto.randomUUID()];
  const note = { id: crypto.randomUUID(), text: 'Water the plants', isFlagged: false };
  await call(writer, 'POST', '', note);
  await call(writer, 'POST', '', note);
  expect(await call(other, 'DELETE', `/${note.id}`)).toMatchObject({ code: 'not-found' });
  expect([await call(writer, 'GET'), await call(other, 'GET')]).toEqual([[note], []]);
});

test('raises an alert for a flagged note, and clears it with the note', async () => {
  const [writer, id] = [crypto.randomUUID(), crypto.randomUUID()];
  const states = () => alerts.filter(({ key }) => key === id).map(({ active }) => active);
  await call(writer, 'POST', '', { id, text: 'Renew the passport', isFlagged: true });
  await call(writer, 'DELETE', `/${id}`);
  await expect.poll(states, { timeout: 4000 }).toEqual([true, false]);
});
