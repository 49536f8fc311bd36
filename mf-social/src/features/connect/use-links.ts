import { emailSchema, type SocialAccount, type SocialPlatform } from '@holdfast/contracts';
import { usePlatform, useSaveLogin, useVaultQuery } from '@holdfast/platform';
import { SOCIAL_SITES } from '@holdfast/security-core';
import { useState } from 'react';

export type LoginChoice = { kind: 'none' } | { kind: 'item'; id: string } | { kind: 'new'; password: string };

interface Options {
  platform: SocialPlatform;
  handle: string;
  /** What it is linked to already. */
  current?: Pick<SocialAccount, 'email' | 'vaultId'>;
  /** Other accounts' logins, which are listed but never preselected. */
  taken?: (string | null)[];
}

/** The two things that a scan checks: an account's email address and its vault login. */
export function useLinks({ platform, handle, current, taken = [] }: Options) {
  const { exposure } = usePlatform();
  const saveLogin = useSaveLogin();
  const [hasSaved, setSaved] = useState(false);
  const { name, domains } = SOCIAL_SITES[platform];
  const [typedEmail, setEmail] = useState(current?.email ?? '');
  const [picked, setPicked] = useState<{ platform: SocialPlatform; choice: LoginChoice } | null>(
    current?.vaultId ? { platform, choice: { kind: 'item', id: current.vaultId } } : null,
  );
  const email = typedEmail.trim();

  const usernames = [handle, email].filter(Boolean);
  const suggest = async () => ({ platform, logins: await exposure.loginsFor(domains, usernames) });
  const { data } = useVaultQuery(['social-logins', platform, usernames], suggest, { keepPrevious: true });
  const suggestions = data?.platform === platform ? data.logins : undefined;
  const best = current ? undefined : suggestions?.find(({ id }) => !taken.includes(id));
  const suggested: LoginChoice = best ? { kind: 'item', id: best.id } : { kind: 'none' };
  // A typed password outlasts a change of platform.
  const choice = picked && (picked.platform === platform || picked.choice.kind === 'new') ? picked.choice : suggested;

  function choose(next: LoginChoice): void {
    setPicked({ platform, choice: next });
  }

  /** A new login has no id until it is saved. */
  const fields = { email: email.toLowerCase() || null, vaultId: choice.kind === 'item' ? choice.id : null };

  /** Adds the new login to the vault, if that is the choice. Call it only once the server has accepted the account. */
  async function save(accountId: string): Promise<typeof fields> {
    if (choice.kind !== 'new') return fields;
    const login = { siteName: name, site: domains[0], username: email || handle, password: choice.password };
    const vaultId = await saveLogin(accountId, login);
    setSaved(true);
    return { ...fields, vaultId };
  }

  const problems = {
    email: emailSchema.safeParse(email).success ? undefined : 'Please enter a valid email address',
    password: choice.kind === 'new' && !choice.password ? 'Password is required' : undefined,
  };
  const isValid = !problems.email && !problems.password;
  return {
    siteName: name,
    typedEmail,
    setEmail,
    suggestions,
    choice,
    choose,
    problems,
    isValid,
    fields,
    hasSaved,
    save,
  };
}

export type Links = ReturnType<typeof useLinks>;
