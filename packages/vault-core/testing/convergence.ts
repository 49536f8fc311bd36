import fc from 'fast-check';
import { expect } from 'vitest';
import { losingAnswers, offline, online, syncAll } from './device.ts';

/**
 * Three devices take random steps, then sync. They must agree, and every value saved must be current or in history.
 * `server` has `newDevice`, `backUp` and `dropVault`.
 */
export async function expectConvergence(server, numRuns) {
  const step = fc.record({
    device: fc.nat(2),
    item: fc.nat(5),
    field: fc.constantFrom('username', 'notes', 'totp'),
    action: fc.constantFrom(
      'add',
      'edit',
      'edit',
      'edit',
      'trash',
      'sync',
      'sync',
      'send',
      'lossy',
      'offline',
      'restart',
      'back up',
      'restore',
    ),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
    await server.dropVault();
    const devices = [await server.newDevice(), await server.newDevice(), await server.newDevice()];
    const saved = [];
    let restore = await server.backUp();

    for (const [index, { device: which, item, field, action }] of steps.entries()) {
      const [device, value] = [devices[which], `value ${index}`];
      const listed = (await device.items.list({}, 0, 100)).items;
      const id = listed[item % listed.length]?.id;
      device.profile.intercept = { lossy: losingAnswers, offline }[action] ?? online;
      if (action === 'add' || (!id && action === 'edit'))
        saved.push([await device.add(value, { [field]: value }), field, value]);
      else if (action === 'edit') await device.edit(id, { [field]: value }).then(() => saved.push([id, field, value]));
      else if (action === 'trash' && id) await device.items.trash(id);
      else if (action === 'restart') devices[which] = await device.restart();
      else if (action === 'back up') restore = await server.backUp();
      else if (action === 'restore') await restore();
      else await device.sync(action === 'send' ? 'send' : 'pull');
    }

    for (const device of devices) device.profile.intercept = online;
    await syncAll(...devices);
    const newcomer = await server.newDevice();
    const everything = async (device) => ({
      ...(await device.contents()),
      ...(await device.contents({ trashed: true })),
    });
    const truth = await everything(newcomer);
    for (const device of devices) {
      expect(await device.sync()).toMatchObject({
        error: null,
        problems: [],
        unsent: 0,
        revision: newcomer.engine.status.revision,
      });
      expect(await everything(device)).toEqual(truth);
    }
    for (const [id, field, value] of saved) {
      const versions = [truth[id], ...(await newcomer.items.history(id)).map(({ item }) => item)];
      expect(versions.map((item) => item[field])).toContain(value);
    }
  });
  await fc.assert(property, {
    seed: 20301,
    numRuns,
    endOnFailure: true,
  });
}
