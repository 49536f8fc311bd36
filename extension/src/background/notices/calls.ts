import { HoldfastError } from '@holdfast/contracts';
import * as z from 'zod';
import { announce } from '../../messaging/news.ts';
import type { Notice, NoticeOf, NoticeRef } from '../../messaging/notices.ts';
import { defineOverlay, ticketSchema } from '../overlays.ts';
import { openPopup } from '../prompts.ts';
import { fromPage, fromPopup, type Handler, isOwnPage, refused } from '../router.ts';
import { changeNotices, currentNotice, endExpiredNotices, endNotice, LIFETIME_MS, waitingNotices } from './index.ts';
import type { QueuedNotice } from './queue.ts';

const card = defineOverlay<null>('notice');

const ended = () => new HoldfastError('notice-ended', 'This notice has expired.');

/** The popup may answer any notice, and a card only those of its own tab. */
function fromAnyNotice<Result, Input extends NoticeRef = NoticeRef>(
  run: (queued: QueuedNotice, input: Input) => Result | Promise<Result>,
): Handler<Input, Promise<Result>> {
  async function answer(input: Input, tabId?: number): Promise<Result> {
    const queued = (await waitingNotices()).find(({ id }) => id === input.id);
    // The alarm for that can be half a minute late.
    if (!queued) await endExpiredNotices();
    if (!queued || (tabId !== undefined && queued.tabId !== tabId)) throw ended();
    return run(queued, input);
  }
  const [inPopup, inCard] = [
    fromPopup((input: Input) => answer(input)),
    card.handle(({ frame }, input: Input) => answer(input, frame.tabId)),
  ];
  return { run: (input, sender) => (isOwnPage(sender, 'popup') ? inPopup : inCard).run(input, sender) };
}

/** A call from the view of a notice of this kind. An answer ends the notice with `endNotice` once it has succeeded. */
export function fromNotice<Kind extends Notice['kind'], Result, Input extends NoticeRef = NoticeRef>(
  kind: Kind,
  run: (queued: QueuedNotice & { notice: NoticeOf<Kind> }, input: Input) => Result | Promise<Result>,
): Handler<Input, Promise<Result>> {
  return fromAnyNotice((queued, input: Input) => {
    if (queued.notice.kind !== kind) throw ended();
    return run(queued as QueuedNotice & { notice: NoticeOf<Kind> }, input);
  });
}

async function moveToPopup({ id, tabId }: QueuedNotice): Promise<void> {
  const moved = { isInPopup: true, expiresAt: Date.now() + LIFETIME_MS };
  await changeNotices((queue) => queue.map((queued) => (queued.id === id ? { ...queued, ...moved } : queued)));
  await openPopup(tabId);
}

export const noticeCalls = {
  'notice.attach': fromPage(z.object({ ticket: ticketSchema }), async ({ ticket }, frame) => {
    if (frame.frameId !== 0) throw refused();
    await card.register({ ticket, frame, data: null });
    announce('notice');
  }),
  'notice.inCard': card.handle(async ({ frame }) => {
    await endExpiredNotices();
    return currentNotice(frame.tabId);
  }),
  'notice.inPopup': fromPopup(({ tabId }: { tabId: number }) => currentNotice(tabId)),
  'notice.moveToPopup': fromAnyNotice(moveToPopup),
  'notice.dismiss': fromAnyNotice(({ id }) => endNotice(id)),
};
