/** The chosen theme: who may keep it, and for how long. */
import { atom, getDefaultStore } from 'jotai/vanilla';
import { consentAtom } from '../cookies/consent.ts';
import { onPreferenceChange, readPreference, writePreference } from '../cookies/preference-storage.ts';
import { paintTheme } from './paint.ts';

const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const KEY = 'ui-theme';

export const themeAtom = atom<Theme>('system');
export const maySaveThemeAtom = atom((get) => get(consentAtom)?.functional ?? false);

const store = getDefaultStore();

export function chooseTheme(theme: Theme): void {
  store.set(themeAtom, theme);
  if (store.get(maySaveThemeAtom)) writePreference(KEY, theme);
}

/** When the saved theme is deleted, an open page keeps its look. */
function followSavedTheme(): void {
  const text = readPreference(KEY);
  const saved = THEMES.find((theme) => theme === text);
  if (saved) store.set(themeAtom, saved);
}

function followConsent(): void {
  const theme = store.get(themeAtom);
  if (!store.get(maySaveThemeAtom)) writePreference(KEY, null);
  else if (theme !== 'system') writePreference(KEY, theme);
}

/** Call it once the consent has been read. */
export function watchTheme(): void {
  followConsent();
  followSavedTheme();
  store.sub(maySaveThemeAtom, followConsent);
  onPreferenceChange(KEY, followSavedTheme);
  store.sub(
    themeAtom,
    paintTheme(() => store.get(themeAtom)),
  );
}
