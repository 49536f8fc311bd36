/** What the popup reads from the vault. A secret is sent only when the user reveals, copies or edits it. */
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { ratePassword } from '@holdfast/passwords/strength';
import { announce } from '../../messaging/news.ts';
import { planHas } from '../plan-features.ts';
import { fromPopup } from '../router.ts';
import { onClientChange, requireVault } from '../session/index.ts';
import { draftCalls } from './drafts.ts';
import { describeSync } from './sync-state.ts';

const PAGE_SIZE = 40;

interface Query {
  search: string;
  /** From 0. */
  page: number;
  /** The logins that the popup lists apart. Those that the search finds come back as `siteIds`, and not in `items`. */
  siteIds: string[];
}

async function list({ search, page, siteIds }: Query) {
  const { engine, items } = await requireVault();
  const found = (await engine.index()).list({ search, sort: 'match' });
  const apart = new Set(siteIds);
  const others = found.filter(({ id }) => !apart.has(id));
  const shown = others.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return {
    search,
    isLoaded: engine.status.loaded,
    siteIds: found.filter(({ id }) => apart.has(id)).map(({ id }) => id),
    items: await items.summaries(shown.map(({ id }) => id)),
    total: others.length,
    pages: Math.ceil(others.length / PAGE_SIZE),
  };
}

async function features() {
  return { edit: await planHas('edit'), generator: await planHas('generator') };
}

const vaultItems = async () => (await requireVault()).items;

onClientChange(({ kind }) => {
  if (kind === 'status' || kind === 'records') announce('sync');
});

export const itemCalls = {
  ...draftCalls,
  'items.list': fromPopup(list),
  'items.details': fromPopup(async (id: string) => (await vaultItems()).details(id)),
  'items.open': fromPopup(async (id: string) => (await vaultItems()).open(id)),
  'items.code': fromPopup(async (id: string) => (await vaultItems()).oneTimeCode(id)),
  'items.secret': fromPopup(async ({ id, key }: { id: string; key: string }) =>
    (await vaultItems()).readSecret(id, key),
  ),
  'sync.state': fromPopup(async () => describeSync((await requireVault()).engine.status)),
  'plan.features': fromPopup(features),
  // Here, since the background has the word lists already.
  'passwords.passphrase': fromPopup(generatePassphrase),
  'passwords.rate': fromPopup(({ password, words }: { password: string; words: string[] }) =>
    ratePassword(password, words),
  ),
};
