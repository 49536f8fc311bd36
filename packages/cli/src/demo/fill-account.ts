/** Does what a user would, through the real client. Whatever is found, the product's own checks found it. */
import { randomBytes } from 'node:crypto';
import type { Account, Client } from '@holdfast/client';
import {
  type Api,
  backupRoutes,
  darkWebRoutes,
  emailHealthRoutes,
  HoldfastError,
  registryRoutes,
  socialRoutes,
} from '@holdfast/contracts';
import { runScan } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { createMemoryPins, planImport, runImport } from '@holdfast/vault-core/app';
import { entriesIn, linkFieldOf, sendableEntries } from '@holdfast/vault-core/items';
import { apiFor } from '../client/account/client.ts';
import { commandClient } from '../client/account/session.ts';
import { fillSharing } from './fill-sharing.ts';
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

async function register(server: string, details: Parameters<Client['register']>[1]): Promise<Account> {
  const device = { token: randomBytes(32).toString('base64url'), name: 'Demo set-up', type: 'command' } as const;
  const api = apiFor(server);
  const loginServices = async () =>
    (await api(registryRoutes.getRegistry, {})).remotes.flatMap((remote) => remote.loginServices ?? []);
  const account = await commandClient(api, { openPins: createMemoryPins, loginServices }).register(device, details);
  await (await account.vault()).engine.sync();
  return account;
}

export const USERNAMES = { owner: 'demo', partner: 'sam' };

/** Both accounts get `password`. Resolves to the address of a link that opens once. */
export async function fillAccounts(server: string, password: string): Promise<string> {
  const account = await register(server, {
    username: USERNAMES.owner,
    password,
    name: 'Demo',
    subscriptionPlan: 'complete',
  });
  const partner = await register(server, {
    username: USERNAMES.partner,
    password,
    name: 'Sam',
    subscriptionPlan: 'multi-device',
  });
  const { api } = account;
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
  const guests = (await items.open((await loginId('Wi-Fi for guests')) ?? '')).item;
  const fields = sendableEntries(entriesIn(guests)).map(linkFieldOf);
  await account.links.send(server, { name: guests.siteName, fields, views: 10 });
  await scanFiles(api);
  const link = await fillSharing(server, account, password, partner);
  await api(backupRoutes.backUpVault, {});
  return link;
}
