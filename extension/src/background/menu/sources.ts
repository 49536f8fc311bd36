import { passkeySource } from '../passkeys/menu-source.ts';
import { suggestionSource } from '../saving/suggest.ts';
import { loginSource } from './logins.ts';
import type { MenuSource } from './source.ts';

/** In the order that they are listed. Only the first entry shows until the menu is expanded. */
export const MENU_SOURCES: Record<string, MenuSource> = {
  suggestion: suggestionSource,
  passkeys: passkeySource,
  login: loginSource,
};
