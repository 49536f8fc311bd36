import { plural } from '@holdfast/humanize';
import { usePlatform } from '@holdfast/platform';
import { Field, SecretInput } from '@holdfast/ui';
import { useEffect, useState } from 'react';
import { type Mailbox, mailboxLogin, sitesOf } from './match.ts';

const PAUSE_MS = 150;
const PRIVATE = 'It is checked on this device, and kept only in your vault.';

/** Says where the password will be saved. It is not a query, whose key would keep the password in the cache. */
function useSaveHint({ email, provider }: Mailbox, password: string): string {
  const { exposure } = usePlatform();
  const [outcome, setOutcome] = useState(PRIVATE);

  useEffect(() => {
    const mailbox = { email, provider };
    const sites = sitesOf(mailbox);
    async function describe(): Promise<string> {
      if (!password || sites.length === 0) return PRIVATE;
      const sharing = await exposure.loginsWithPassword(password);
      const match = mailboxLogin(mailbox, sharing);
      if (match) return `It will be linked to “${match.siteName}” in your vault, which has this password.`;
      const saved = 'It will be saved in your vault as a new login.';
      const other = mailboxLogin(mailbox, await exposure.loginsFor(sites, [email]));
      if (other) return `${saved} “${other.siteName}” there has a different password, so check for a slip.`;
      return sharing.length > 0 ? `${saved} It is also used by ${plural(sharing.length, 'other login')}.` : saved;
    }

    let isCurrent = true;
    const timer = setTimeout(() => {
      void describe()
        .catch(() => PRIVATE)
        .then((next) => {
          if (isCurrent) setOutcome(next);
        });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [exposure, email, provider, password]);

  return outcome;
}

interface Props {
  mailbox: Mailbox;
  value: string;
  error: string | undefined;
  onChange: (password: string) => void;
}

export function PasswordField({ mailbox, value, error, onChange }: Props) {
  const hint = (
    <p className="hf-muted hf-small" role="status">
      {useSaveHint(mailbox, value)}
    </p>
  );
  return (
    <Field label="Password" required error={error} hint={hint}>
      {(control) => (
        <SecretInput
          {...control}
          value={value}
          onChange={({ target }) => {
            onChange(target.value);
          }}
        />
      )}
    </Field>
  );
}
