import * as z from 'zod';
import { menuOverlay } from '../menu/calls.ts';
import { fromPage } from '../router.ts';
import { answerCalls } from './answers.ts';
import { pageCalls } from './page-requests.ts';

export const passkeyCalls = {
  ...pageCalls,
  ...answerCalls,
  /** A field often has the focus, and so its menu, before the page has fetched a challenge. */
  'passkeys.refreshMenu': fromPage(z.object({}), (_, { tabId }) => menuOverlay.refresh(tabId)),
};
