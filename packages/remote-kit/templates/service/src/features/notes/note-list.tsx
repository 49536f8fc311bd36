import { errorMessage, useScanAction, useScanQuery } from '@holdfast/platform';
import { Badge, Button, Loading, Notice, Row, Rows } from '@holdfast/ui';
import { routes } from '../../../service/api.ts';
import { titleOf } from './title.ts';

export function NoteList({ limit }: { limit?: number }) {
  // Every remote shares one cache of queries, so a key starts with the remote's name.
  const { data, error } = useScanQuery(['{{name}}', 'notes'], (api) => api(routes.listNotes, {}));
  const deletion = useScanAction('The note was not deleted', (api, id: string) =>
    api(routes.deleteNote, { params: { id } }).then(() => null),
  );

  if (!data && error) return <Notice tone="danger">{errorMessage(error, 'Your notes could not be read.')}</Notice>;
  if (!data) return <Loading label="Loading notes…" />;
  if (data.length === 0) return <p className="hf-panel-body hf-muted">You have no notes yet.</p>;
  return (
    <Rows>
      {data.slice(0, limit).map(({ id, text, isFlagged }) => (
        <Row
          key={id}
          title={titleOf(text)}
          badges={isFlagged && <Badge tone="warning">Flagged</Badge>}
          actions={
            <Button
              aria-label={`Delete ${titleOf(text)}`}
              loading={deletion.isBusy && deletion.input === id}
              onClick={() => {
                deletion.run(id);
              }}
            >
              Delete
            </Button>
          }
        >
          {text.trim() !== titleOf(text) && <p style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</p>}
        </Row>
      ))}
    </Rows>
  );
}
