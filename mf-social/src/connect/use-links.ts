import { emailSchema, SOCIAL_SITES, type SocialAccount, type SocialPlatform } from '@holdfast/contracts';
import { usePlatform, useVaultQuery } from '@holdfast/platform';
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

/** The two things that a scan judges: an account's email address and its vault login. */
export function useLinks({ platform, handle, current, taken = [] }: Options) {
  const { exposure, vault } = usePlatform();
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
  const choice = picked?.platform === platform ? picked.choice : suggested;

  function choose(next: LoginChoice): void {
    setPicked({ platform, choice: next });
  }

  /** Adds the new login to the vault, if that is the choice. */
  async function save(): Promise<{ email: string | null; vaultId: string | null }> {
    let vaultId = choice.kind === 'item' ? choice.id : null;
    if (choice.kind === 'new') {
      const urls = [{ id: crypto.randomUUID().slice(0, 8), url: `https://${domains[0]}` }];
      const { password } = choice;
      vaultId = await vault.add({ type: 'login', siteName: name, urls, username: email || handle, password });
      // Should the rest fail, another try must not add it again.
      choose({ kind: 'item', id: vaultId });
    }
    return { email: email || null, vaultId };
  }

  const problems = {
    email: emailSchema.safeParse(email).success ? undefined : 'Please enter a valid email address',
    password: choice.kind === 'new' && !choice.password ? 'Password is required' : undefined,
  };
  const isValid = !problems.email && !problems.password;
  return { siteName: name, typedEmail, setEmail, suggestions, choice, choose, problems, isValid, save };
}

export type Links = ReturnType<typeof useLinks>;
