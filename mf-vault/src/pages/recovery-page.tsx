import { passwordRoutes } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Page } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { type ItemSummary, readableAddress } from '@holdfast/vault-core/items';
import { type SubmitEvent, useState } from 'react';
import { formatTime, nameOf } from '../shared/format.ts';
import { Detail } from '../features/item/detail.tsx';
import { ShownSecret } from '../features/item/shown-secret.tsx';
import '../shared/vault.css';

const FIELDS = [
  { name: 'site', label: 'Site Name', missing: 'Site name is required' },
  { name: 'username', label: 'Username / Email', missing: 'Username is required' },
] as const;

type Query = Record<(typeof FIELDS)[number]['name'], string>;

function RecoveryForm({ isBusy, onSubmit }: { isBusy: boolean; onSubmit: (query: Query) => void }) {
  const [query, setQuery] = useState({ site: '', username: '' });
  const [showsErrors, setShowsErrors] = useState(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setShowsErrors(true);
    if (query.site.trim() && query.username.trim()) onSubmit(query);
  }

  return (
    <form className="hf-stack" noValidate onSubmit={submit}>
      {FIELDS.map(({ name, label, missing }) => (
        <Field key={name} label={label} required error={showsErrors && !query[name].trim() ? missing : undefined}>
          {(control) => (
            <Input
              {...control}
              value={query[name]}
              onChange={({ target }) => {
                setQuery({ ...query, [name]: target.value });
              }}
            />
          )}
        </Field>
      ))}
      <Button type="primary" htmlType="submit" disabled={isBusy}>
        {isBusy ? 'Recovering...' : 'Recover Password'}
      </Button>
      <p className="hf-muted hf-small">
        Each attempt is logged and raises an alert, so you would know if it was not you.
      </p>
    </form>
  );
}

interface Result {
  found?: { item: ItemSummary; password: string };
  choices?: ItemSummary[];
}

function useRecovery() {
  const { vault, api, toast } = usePlatform();
  const { run, isBusy } = useAction({
    fallback: 'Failed to recover password. Please try again.',
    errorToast: { title: 'Recovery Failed' },
  });
  const [result, setResult] = useState<Result>({});
  const reset = () => {
    setResult({});
  };

  async function lookUp(wanted: Query | ItemSummary): Promise<Result> {
    const choices = 'id' in wanted ? [wanted] : await vault.lookUp(wanted.site, wanted.username);
    if (choices.length > 1) return { choices };
    const [item] = choices;
    // Logged first, so that nothing is shown without its alert.
    const { message } = await api(passwordRoutes.recoverPassword, { body: { vaultId: item?.id } });
    toast(item ? { title: message } : { title: 'Recovery Failed', description: message, destructive: true });
    return { found: item && { item, password: await vault.readPassword(item.id) } };
  }

  const recover = (wanted: Query | ItemSummary) =>
    void run(async () => {
      reset();
      setResult(await lookUp(wanted));
    });
  return { ...result, isBusy, recover, reset };
}

export default function RecoveryPage() {
  const { found, choices, isBusy, recover, reset } = useRecovery();

  return (
    <Page
      title="Password Recovery"
      description="Find a site’s password in your vault."
      actions={<Link to="/">Back to Dashboard</Link>}
    >
      <div className="hf-panel hf-padded hf-stack">
        {found ? (
          <>
            <dl className="vault-details">
              <Detail label="Site">{nameOf(found.item)}</Detail>
              <Detail label="Username">{found.item.username}</Detail>
              <ShownSecret label="Password" secret={found.password} itemId={found.item.id} />
            </dl>
            <Button onClick={reset}>Recover Another Password</Button>
          </>
        ) : (
          <RecoveryForm isBusy={isBusy} onSubmit={recover} />
        )}
        {choices && <h2>Several items match. Which one?</h2>}
        {choices?.slice(0, 50).map((item) => (
          <button
            key={item.id}
            type="button"
            className="vault-option"
            onClick={() => {
              recover(item);
            }}
          >
            <strong>{nameOf(item)}</strong>
            <span className="hf-muted">
              {[readableAddress(item.siteUrl ?? ''), `Updated ${formatTime(item.lastUpdated)}`]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </button>
        ))}
      </div>
    </Page>
  );
}
