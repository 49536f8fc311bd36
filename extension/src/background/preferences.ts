/** The user's choices for this browser. */
import { kept } from './kept.ts';
import { fromPopup } from './router.ts';

const DEFAULTS = { showMenu: true, submitAfterFill: true };

export type Preferences = typeof DEFAULTS;

const stored = kept<Partial<Preferences>>('preferences');

export async function readPreferences(): Promise<Preferences> {
  return { ...DEFAULTS, ...(await stored.load()) };
}

export const preferenceCalls = {
  'preferences.get': fromPopup(readPreferences),
  'preferences.set': fromPopup(async (changed: Partial<Preferences>) => {
    await navigator.locks.request('preferences', async () => stored.store({ ...(await stored.load()), ...changed }));
    return readPreferences();
  }),
};
