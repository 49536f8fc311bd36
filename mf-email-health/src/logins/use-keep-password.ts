import { usePlatform } from '@holdfast/platform';
import { useRef } from 'react';
import { type Mailbox, mailboxLogin, sitesOf } from './match.ts';

/** Links an account to the login that has a password, adding one if need be. Resolves to a sentence that says which. */
export function useKeepPassword() {
  const { vault, exposure } = usePlatform();
  // A second try puts right the login that the first one added, and adds no other.
  const addedId = useRef<string>(undefined);

  return async (accountId: string, mailbox: Mailbox, password: string): Promise<string> => {
    const known = addedId.current ? undefined : mailboxLogin(mailbox, await exposure.loginsWithPassword(password));
    const [siteName, username] = [mailbox.provider.trim(), mailbox.email.trim()];
    if (addedId.current) await vault.update(addedId.current, { password });
    else if (!known) {
      const urls = sitesOf(mailbox).map((site) => ({ id: crypto.randomUUID(), url: `https://${site}` }));
      addedId.current = await vault.add({ type: 'login', siteName, username, password, urls: urls.slice(0, 1) });
    }
    await exposure.reportLogin('email-health', accountId, known?.id ?? addedId.current);
    return known
      ? `It is linked to “${known.siteName}” in your vault.`
      : `Its password is saved in your vault as “${siteName}”.`;
  };
}
