import './shortcut.ts';
import { isWebPage } from '@holdfast/autofill/match';
import type { Vault } from '@holdfast/client';
import { newEntryId } from '@holdfast/vault-core/items';
import * as z from 'zod';
import type { PromptRef } from '../../messaging/prompts.ts';
import { loginsFor } from '../logins/matching.ts';
import { endPrompt, requirePrompt } from '../prompts.ts';
import { fromPage, fromPopup } from '../router.ts';
import { openVault, requireVault } from '../session/index.ts';
import { surveyTab } from '../survey.ts';
import { fillLogin, fillNextStep, fillOrAsk } from './fill-login.ts';
import { askToFillPersonal, fillPersonal } from './fill-personal.ts';
import { type FillOutcome, requireFilled } from './outcome.ts';
import { takeSteps } from './steps.ts';
import { bestFrameFor, loginsByFrame } from './tab-logins.ts';

async function rememberOrigin(vault: Vault, itemId: string, origin: string): Promise<void> {
  const { urls = [] } = (await vault.items.open(itemId)).item;
  if (urls.some(({ url }) => url === origin)) return;
  // With a rule, so that the confirmation does not spread to that site's other hosts.
  await vault.items.update(itemId, { urls: [...urls, { id: newEntryId(), url: origin, match: 'host' }] });
}

/** Those of the page, even where it has no form, and then those of the frames that have one. */
async function loginsOfTab(tabId: number) {
  // The browser throws at once on this id, and does not reject.
  if (tabId === chrome.tabs.TAB_ID_NONE) return { logins: [] };
  const [vault, tab, reports] = await Promise.all([
    requireVault(),
    chrome.tabs.get(tabId).catch(() => undefined),
    surveyTab(tabId),
  ]);
  const url = URL.parse(tab?.url ?? '');
  if (!url || !isWebPage(url)) return { logins: [] };
  const isSandboxed = reports.some(({ frame }) => frame.frameId === 0 && frame.origin === 'null');
  const own = await loginsFor(vault, { url, isSandboxed });
  const framed = (await loginsByFrame(vault, reports)).flatMap(({ logins }) => logins);
  const found = [...own, ...framed].filter(
    ({ item }, index, all) => all.findIndex((each) => each.item.id === item.id) === index,
  );
  const summaries = new Map(
    (await vault.items.summaries(found.map(({ item }) => item.id))).map((each) => [each.id, each]),
  );
  const logins = found.flatMap((login) => {
    const summary = summaries.get(login.item.id);
    const isRelated = login.match === 'related' || !own.includes(login);
    return summary ? [{ summary, savedHost: login.url.host, isRelated }] : [];
  });
  return { host: url.host, logins };
}

async function fillItem({ tabId, itemId }: { tabId: number; itemId: string }): Promise<FillOutcome> {
  const [vault, reports] = await Promise.all([requireVault(), surveyTab(tabId)]);
  const type = (await vault.engine.index()).get(itemId)?.type;
  if (type === 'card' || type === 'identity') {
    const frame = reports.find(({ groups }) => groups.includes(type))?.frame;
    return frame ? askToFillPersonal(frame, type, itemId, true) : 'no-form';
  }
  const frame = type === 'login' ? bestFrameFor(itemId, await loginsByFrame(vault, reports)) : undefined;
  return frame ? fillOrAsk(vault, frame, { itemId }, true) : 'no-form';
}

export const fillCalls = {
  'fill.logins': fromPopup(({ tabId }: { tabId: number }) => loginsOfTab(tabId)),
  'fill.item': fromPopup(fillItem),

  'fill.confirm': fromPopup(async ({ remember, ...ref }: PromptRef & { remember: boolean }) => {
    const [vault, { frame, choice, concerns, canRemember }] = await Promise.all([
      requireVault(),
      requirePrompt(ref, 'confirm-fill'),
    ]);
    requireFilled(
      await fillLogin(
        vault,
        frame,
        choice,
        concerns.map(({ kind }) => kind),
      ),
    );
    if (remember && canRemember) await rememberOrigin(vault, choice.itemId, frame.origin);
    await endPrompt(ref);
  }),

  'fill.personalItems': fromPopup(async ({ group }: { group: string }) => {
    const vault = await requireVault();
    const items = await Promise.all((await vault.items.ids({ type: group })).map((id) => vault.items.open(id)));
    return items.map(({ id, item: { siteName, card, identity } }) => {
      const lastDigits = card?.number?.replace(/\D/g, '').slice(-4);
      return {
        id,
        icon: group === 'card' ? ('card' as const) : ('identity' as const),
        title: siteName,
        detail: lastDigits ? `•••• ${lastDigits}` : identity?.fullName,
      };
    });
  }),
  'fill.personal': fromPopup(async ({ itemId, ...ref }: PromptRef & { itemId: string }) => {
    requireFilled(await fillPersonal(await requireVault(), await requirePrompt(ref, 'fill-personal'), itemId));
    await endPrompt(ref);
  }),

  'fill.nextStep': fromPage(
    z.object({ shownUsername: z.string().max(1000).optional() }),
    async ({ shownUsername }, frame) => {
      const vault = await openVault();
      if (vault) await fillNextStep(vault, frame, shownUsername);
    },
  ),
  'fill.stopSteps': fromPage(z.object({}), async (_, frame) => {
    await takeSteps(frame);
  }),
};
