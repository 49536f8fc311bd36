import type { KeyGapDetails } from '@holdfast/client';
import { atom } from 'jotai';

/** The user who has just come back through the recovery kit. */
export const recoveredUserAtom = atom<string | undefined>(undefined);

/** The user whose keys this tab has just replaced. The vault is opened anew for that, which empties the page. */
export const securedUserAtom = atom<string | undefined>(undefined);

/** Set while a sign-in waits for the user to choose between this device's keys and the server's. */
export const keyGapAtom = atom<KeyGapDetails | undefined>(undefined);

/** The user who opened this device's copy with a password that the restored server does not know. */
export const aheadUserAtom = atom<string | undefined>(undefined);
