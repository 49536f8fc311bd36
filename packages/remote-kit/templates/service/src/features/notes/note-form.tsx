import { useAction, usePlatform, useRefreshScans } from '@holdfast/platform';
import { Button, Field, Notice, TextArea } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { type SubmitEvent, useState } from 'react';
import { MAX_LENGTH, routes } from '../../../service/api.ts';

const newNote = () => ({ id: crypto.randomUUID(), text: '', isFlagged: false });

export function NoteForm() {
  const { api } = usePlatform();
  const refresh = useRefreshScans();
  const { run, isBusy, failure } = useAction({ fallback: 'The note could not be saved.' });
  const [note, setNote] = useState(newNote);
  const isTooLong = note.text.length > MAX_LENGTH;

  function save(event: SubmitEvent) {
    event.preventDefault();
    void run(() => api(routes.saveNote, { body: note }).then(refresh), {
      onSuccess() {
        setNote(newNote());
      },
    });
  }

  return (
    <form className="hf-panel hf-padded hf-stack" onSubmit={save}>
      <Field
        label="New note"
        hint="The first line is its title."
        error={isTooLong ? `A note has at most ${MAX_LENGTH} characters.` : undefined}
      >
        {(control) => (
          <TextArea
            {...control}
            rows={4}
            value={note.text}
            readOnly={isBusy}
            onChange={(event) => {
              setNote({ ...note, text: event.target.value });
            }}
          />
        )}
      </Field>
      <Checkbox
        checked={note.isFlagged}
        disabled={isBusy}
        onChange={(event) => {
          setNote({ ...note, isFlagged: event.target.checked });
        }}
      >
        Flag it in my alerts
      </Checkbox>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <div>
        <Button type="primary" htmlType="submit" loading={isBusy} disabled={isTooLong || !note.text.trim()}>
          Add note
        </Button>
      </div>
    </form>
  );
}
