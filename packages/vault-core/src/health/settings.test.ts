import { beforeEach, expect, it } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { readSettings, writeSettings } from './settings.ts';

let a, b;

beforeEach(async () => {
  const server = await newMemoryServer();
  [a, b] = [await server.newDevice(), await server.newDevice()];
});

const add = ({ engine }, host) => writeSettings(engine, ({ neverSave }) => ({ neverSave: [...neverSave, host] }));
const settingsOf = async ({ engine }) => readSettings(await engine.index());

it('keeps what two devices set when each has created the record', async () => {
  await add(a, 'a.example');
  await writeSettings(a.engine, { maxPasswordAgeDays: 90 });
  await add(b, 'b.example');
  await syncAll(a, b);
  for (const device of [a, b]) {
    const { neverSave, maxPasswordAgeDays } = await settingsOf(device);
    expect([neverSave.toSorted(), maxPasswordAgeDays]).toEqual([['a.example', 'b.example'], 90]);
  }
});

it('merges a removal on one device with an addition on another', async () => {
  await add(a, 'a.example');
  await syncAll(a, b);
  await writeSettings(a.engine, { neverSave: [] });
  await add(b, 'b.example');
  await syncAll(a, b);
  for (const device of [a, b]) expect((await settingsOf(device)).neverSave).toEqual(['b.example']);
});
