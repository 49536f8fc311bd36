import { usePlatform, useSaveLogin } from '@holdfast/platform';
import { type Mailbox, mailboxLogin, sitesOf } from './match.ts';

/** Finds the mailbox's login that has a password, or else saves one. Resolves to its id, and a sentence that says which. */
export function useSavePassword() {
  const { exposure } = usePlatform();
  const saveLogin = useSaveLogin();

  return async (accountId: string, mailbox: Mailbox, password: string) => {
    const known = mailboxLogin(mailbox, await exposure.loginsWithPassword(password));
    if (known) return { vaultId: known.id, description: `It is linked to “${known.siteName}” in your vault.` };
    const [siteName, username, site = ''] = [mailbox.provider.trim(), mailbox.email.trim(), sitesOf(mailbox)[0]];
    const vaultId = await saveLogin(accountId, { siteName, username, password, site });
    return { vaultId, description: `Its password is saved in your vault as “${siteName}”.` };
  };
}
