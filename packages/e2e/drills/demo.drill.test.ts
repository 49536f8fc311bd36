import fs from 'node:fs';
import { antivirusRoutes, LOGIN_ROUTES } from '@holdfast/contracts';
import { freePort, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { signInElsewhere } from '../support/client.ts';
import { holdfast } from '../support/stack.ts';

it(
  'fills an account whose findings are real, uses no real setting, and leaves nothing',
  { timeout: 180_000 },
  async () => {
    const [TMPDIR, port] = [tempFolder(), await freePort()];
    const real = { DATABASE_URL: `postgres://real@127.0.0.1:${await freePort()}/real`, HOLDFAST_DATA_DIR: TMPDIR };
    const demo = holdfast(['demo'], { TMPDIR, PORT: String(port), ...real });
    onTestFinished(() => demo.stop().then(() => removeFolder(TMPDIR)));
    await demo.waitFor(/is running at/);

    const device = await signInElsewhere(`http://127.0.0.1:${port}`, 'demo', /Password {2}(\S+)/.exec(demo.output)[1]);
    const items = await device.contents();
    async function about(type) {
      const alerts = (await device.alerts()).filter((alert) => alert.type === type);
      return alerts.map(({ vaultId }) => items[vaultId].siteName).sort();
    }
    await expect.poll(() => about('reused_password')).toEqual(['Netflix', 'Spotify']);
    expect(await about('weak_password')).toEqual(expect.arrayContaining(['Home router', 'Reddit']));
    expect(await device.profile.api(antivirusRoutes.listThreats, { query: {} })).toMatchObject([
      { threatName: 'EICAR-Test-File' },
    ]);
    for (const { list } of Object.values(LOGIN_ROUTES))
      expect(await device.profile.api(list, {})).toMatchObject([{ verdict: { password: { strength: 'strong' } } }]);

    expect(await demo.stop('SIGINT')).toBe(0);
    expect(fs.readdirSync(TMPDIR)).toEqual([]);
  },
);
