import { useVaultQuery } from '@holdfast/platform';
import { Field, Input, SecretInput } from '@holdfast/ui';
import { type ReactNode, useId, useState } from 'react';
import type { Links, LoginChoice } from './use-links.ts';

const SHOWN = 5;

/** Suggestions, or what a search finds. The chosen login is always among them. */
function useLogins({ suggestions, choice }: Links, search: string) {
  const ids = choice.kind === 'item' ? [choice.id] : [];
  const { data } = useVaultQuery(
    ['social-login-search', search, ids],
    async (vault) => ({
      found: search ? await vault.list({ search, type: 'login', sort: 'match' }, 0, SHOWN) : null,
      chosen: await vault.summaries(ids),
    }),
    { keepPrevious: true },
  );
  const listed = data?.found?.items ?? suggestions?.slice(0, SHOWN) ?? [];
  const others = data?.chosen.filter(({ id, deletedAt }) => !deletedAt && !listed.some((each) => each.id === id));
  return { logins: [...listed, ...(others ?? [])], matches: data?.found?.total };
}

function describeList({ siteName, suggestions }: Links, matches: number | undefined): string {
  if (matches === 0) return 'No login matches that.';
  if (matches) return matches > SHOWN ? `The first ${SHOWN} of ${matches} matches:` : 'Found in your vault:';
  if (!suggestions) return 'Looking in your vault…';
  return suggestions.length > 0 ? `Your logins for ${siteName}:` : `Your vault has no login for ${siteName}.`;
}

export function LoginPicker({ links, error }: { links: Links; error: string | undefined }) {
  const group = useId();
  const [search, setSearch] = useState('');
  const { logins, matches } = useLogins(links, search.trim());
  const { choice, choose } = links;

  const option = (key: string, value: LoginChoice, label: ReactNode) => (
    <label key={key} className="social-option">
      <input
        type="radio"
        name={group}
        autoComplete="off"
        checked={key === (choice.kind === 'item' ? choice.id : choice.kind)}
        onChange={() => {
          choose(value);
        }}
      />
      <span className="hf-clip">{label}</span>
    </label>
  );

  return (
    <fieldset className="social-fieldset">
      <legend>Vault login</legend>
      <Input
        aria-label="Search your vault"
        placeholder="Search your vault for any login"
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
        }}
        onPressEnter={(event) => {
          event.preventDefault();
        }}
      />
      <p className="hf-muted hf-small" role="status">
        {describeList(links, matches)}
      </p>
      {logins.map(({ id, siteName, username }) =>
        option(
          id,
          { kind: 'item', id },
          <>
            {siteName} <span className="hf-muted">{username}</span>
          </>,
        ),
      )}
      {option('none', { kind: 'none' }, 'No login for now')}
      {option('new', { kind: 'new', password: '' }, 'Add a new login to my vault')}
      {choice.kind === 'new' && (
        <Field label={`${links.siteName} password`} required error={error}>
          {(control) => (
            <SecretInput
              {...control}
              value={choice.password}
              onChange={({ target }) => {
                choose({ kind: 'new', password: target.value });
              }}
            />
          )}
        </Field>
      )}
      <p className="hf-muted hf-small">Your password is checked on this device. The server gets only the result.</p>
    </fieldset>
  );
}
