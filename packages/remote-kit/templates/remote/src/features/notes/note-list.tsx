import { errorMessage, useVaultQuery } from '@holdfast/platform';
import { Loading, Notice, Row, Rows } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

/** The latest notes. It follows the vault, so a note from another page or device appears by itself. */
export function NoteList({ limit }: { limit: number }) {
  // Every remote shares one cache of queries, so a key starts with the remote's name.
  const { data, error } = useVaultQuery(['{{name}}', 'latest', limit], (vault) =>
    vault.list({ type: 'note', sort: 'updated' }, 0, limit),
  );

  if (error) return <Notice tone="danger">{errorMessage(error, 'Your notes could not be read.')}</Notice>;
  if (!data) return <Loading label="Loading notes…" />;
  if (data.total === 0) return <p className="hf-panel-body hf-muted">You have no notes yet.</p>;
  return (
    <>
      <Rows>
        {data.items.map(({ id, siteName }) => (
          <Row key={id} title={<Link to={`/vault?view=${id}`}>{siteName}</Link>} />
        ))}
      </Rows>
      {data.total > limit && (
        <p className="hf-padded">
          <Link to="/vault">{data.total - limit} more in your vault</Link>
        </p>
      )}
    </>
  );
}
