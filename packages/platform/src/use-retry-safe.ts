/** For forms that may be sent again after the network was cut, when the first attempt may have been stored. */
import { useRef } from 'react';
import { usePlatform } from './hooks.ts';

/**
 * A retry goes on with what this form has added under `key`, even if the answer to that was lost. What was there before
 * is left for `add` to refuse.
 */
export function useAddOnce() {
  const own = useRef(new Set<string>());
  return async <Added>(key: string, find: () => Promise<Added | undefined>, add: () => Promise<Added>) => {
    const found = await find();
    if (found && own.current.has(key)) return found;
    if (!found) own.current.add(key);
    return add();
  };
}

/** Saves an account's new login, and resolves to its id. A retry corrects that login, and adds no other. */
export function useSaveLogin() {
  const { vault } = usePlatform();
  const saved = useRef(new Map<string, string>());
  return async (accountId: string, login: Record<'siteName' | 'username' | 'password' | 'site', string>) => {
    const { site, ...fields } = login;
    const known = saved.current.get(accountId);
    if (known) await vault.update(known, fields);
    const urls = [{ id: crypto.randomUUID(), url: `https://${site}` }];
    const id = known ?? (await vault.add({ type: 'login', ...fields, urls }));
    saved.current.set(accountId, id);
    return id;
  };
}
