import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Field, Notice, TextArea } from '@holdfast/ui';
import { type SubmitEvent, useState } from 'react';
import { titleOf } from './title.ts';

export function NoteForm() {
  const { vault, can } = usePlatform();
  const { run, isBusy, failure } = useAction({ fallback: 'The note could not be saved.' });
  const [text, setText] = useState('');
  const title = titleOf(text);

  function save(event: SubmitEvent) {
    event.preventDefault();
    void run(() => vault.add({ type: 'note', siteName: title, notes: text }), {
      onSuccess() {
        setText('');
      },
    });
  }

  if (!can('edit')) return <Notice>Your plan does not include adding notes.</Notice>;
  return (
    <form className="hf-panel hf-padded hf-stack" onSubmit={save}>
      <Field label="New note" hint="The first line is its title." error={failure}>
        {(control) => (
          <TextArea
            {...control}
            rows={4}
            value={text}
            readOnly={isBusy}
            onChange={(event) => {
              setText(event.target.value);
            }}
          />
        )}
      </Field>
      <div>
        <Button type="primary" htmlType="submit" loading={isBusy} disabled={!title}>
          Add note
        </Button>
      </div>
    </form>
  );
}
