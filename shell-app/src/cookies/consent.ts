import { atom, getDefaultStore } from 'jotai/vanilla';
import { onPreferenceChange, readPreference, writePreference } from './preference-storage.ts';

export interface Consent {
  necessary: true;
  functional: boolean;
  analytics: boolean;
  marketing: boolean;
}

const KEY = 'cookie-consent';

export const NECESSARY_ONLY: Consent = { necessary: true, functional: false, analytics: false, marketing: false };
export const EVERYTHING: Consent = { necessary: true, functional: true, analytics: true, marketing: true };

/** Null until the user has chosen. */
export const consentAtom = atom<Consent | null>(null);

const store = getDefaultStore();

// Checked by hand, because this runs before the app and its schemas are loaded.
function parseConsent(text: string | null): Consent | null {
  try {
    const { necessary, functional, analytics, marketing } = JSON.parse(text ?? '') as Record<string, unknown>;
    const hasFlags =
      typeof functional === 'boolean' && typeof analytics === 'boolean' && typeof marketing === 'boolean';
    return necessary === true && hasFlags ? { necessary, functional, analytics, marketing } : null;
  } catch {
    return null;
  }
}

export function saveConsent(consent: Consent): void {
  writePreference(KEY, JSON.stringify(consent));
  store.set(consentAtom, consent);
}

/** Reads the stored choice, and follows it when another tab changes it. */
export function watchConsent(): void {
  const follow = () => {
    store.set(consentAtom, parseConsent(readPreference(KEY)));
  };
  follow();
  onPreferenceChange(KEY, follow);
}
