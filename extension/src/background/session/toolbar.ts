import { sessionState } from './state.ts';

const LOCKED = { title: 'Holdfast is locked', text: 'lock' };
const SIGNED_OUT = { title: 'Sign in to Holdfast', text: 'off' };
const LOOKS = { unlocked: { title: 'Holdfast', text: '' }, locked: LOCKED, 'signed-out': SIGNED_OUT };

export async function showInToolbar(): Promise<void> {
  const { title, text } = LOOKS[(await sessionState()).state];
  await Promise.all([
    chrome.action.setTitle({ title }),
    chrome.action.setBadgeText({ text }),
    chrome.action.setBadgeBackgroundColor({ color: '#5b6670' }),
  ]);
}
