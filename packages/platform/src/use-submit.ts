/** For forms that may be sent twice: by a double click, or as a retry after the network was cut. */
import { type MutateOptions, useMutation, type UseMutationOptions } from '@tanstack/react-query';
import { useRef } from 'react';
import { usePlatform } from './hooks.ts';
import { useSingleFlight } from './use-single-flight.ts';

/** A mutation that ignores a call while one is under way. */
export function useSingleMutation<Result, Input>(options: UseMutationOptions<Result, Error, Input>) {
  const { mutateAsync, ...state } = useMutation(options);
  const runAlone = useSingleFlight();
  function mutate(input: Input, callbacks?: MutateOptions<Result, Error, Input>): void {
    runAlone(() => mutateAsync(input, callbacks));
  }
  return { ...state, mutate };
}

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
