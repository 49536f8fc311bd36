import { fromPopup } from '../router.ts';
import { sessionState } from './index.ts';

export const sessionCalls = {
  'session.state': fromPopup(sessionState),
};
