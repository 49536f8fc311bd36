import { Button, Field, Panel, SecretInput } from '@holdfast/ui';
import { useState } from 'react';

interface Props {
  /** What the file calls it. */
  secret: string;
  failure?: string;
  onSubmit: (passphrase: string) => void;
  onCancel: () => void;
}

export function AskPassphrase({ secret, failure, onSubmit, onCancel }: Props) {
  const [text, setText] = useState('');
  return (
    <Panel title="This file is encrypted">
      <form
        className="hf-panel-body hf-stack import-narrow"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(text);
        }}
      >
        <Field label={`${secret} of the file`} error={failure}>
          {(control) => (
            <SecretInput
              {...control}
              autoFocus
              value={text}
              onChange={({ target }) => {
                setText(target.value);
              }}
            />
          )}
        </Field>
        <div className="hf-row">
          <Button type="primary" htmlType="submit" disabled={text === ''}>
            Open File
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </form>
    </Panel>
  );
}
