/** Does what a user would, through the real client. Whatever is found, the product's own checks found it. */
import { randomBytes } from 'node:crypto';
import {
  type Api,
  backupRoutes,
  darkWebRoutes,
  emailHealthRoutes,
  HoldfastError,
  socialRoutes,
} from '@holdfast/contracts';
import { runScan } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { createMemoryPins, planImport, runImport } from '@holdfast/vault-core/app';
import { apiFor } from '../client/account/client.ts';
import { commandClient } from '../client/account/session.ts';
import { SAMPLE_ADDRESS as email, SAMPLE_FILES, sampleItems } from './sample-items.ts';

function scanFiles(api: Api) {
  return runScan(api, {
    scanType: 'custom',
    source: 'command',
    engine: 'basic',
    threads: nodeThreads,
    target: 'Downloads',
    filesLeftOut: 0,
    files: Object.entries(SAMPLE_FILES).map(([path, text]) => ({ path, size: text.length, text })),
    read: async ({ text }) => new TextEncoder().encode(text),
    signal: new AbortController().signal,
    onStart: () => undefined,
    onVerdicts: () => undefined,
  });
}

export async function fillAccount(server: string, username: string, password: string): Promise<void> {
  const api = apiFor(server);
  const device = { token: randomBytes(32).toString('base64url'), name: 'Demo set-up', type: 'command' } as const;
  const client = commandClient(api, { openPins: createMemoryPins });
  const account = await client.register(device, { username, password, name: 'Demo', subscriptionPlan: 'complete' });
  const { engine, health, items, logins } = await account.vault();
  const incoming = sampleItems().map((each) => ({ ...each, where: each.item.siteName }));
  const { unsentBecause } = await runImport(engine, planImport(await engine.readAll(), incoming));
  if (unsentBecause) throw new HoldfastError('demo-failed', unsentBecause);

  // The first round rates the passwords, and only a vault that is in step can be reported on.
  await health.report();
  await engine.sync();
  await health.report();

  const loginId = async (search: string) => (await items.ids({ search }))[0];
  await api(darkWebRoutes.addMonitored, { body: { monitoredData: email, dataType: 'email' } });
  const mailbox = await api(emailHealthRoutes.addEmailAccount, {
    body: { email, provider: 'Gmail' },
  });
  const social = await api(socialRoutes.connectSocialAccount, {
    body: { platform: 'facebook', username: 'demo.account', email },
  });
  await logins.report('email-health', mailbox.id, await loginId('Google'));
  await logins.report('social', social.id, await loginId('Facebook'));
  await api(socialRoutes.scanSocialAccount, { params: { id: social.id } });
  await scanFiles(api);
  await api(backupRoutes.backUpVault, {});
}
