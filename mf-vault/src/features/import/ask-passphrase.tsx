import { Button, Field, Panel, SecretInput } from '@holdfast/ui';
import { useState } from 'react';
import { ChooseKeyFile } from './choose-key-file.tsx';

interface Props {
  /** What the file calls it. */
  secret: string;
  failure?: string;
  takesKeyFile: boolean;
  /** The one that was tried last. */
  lastKeyFile?: File;
  onSubmit: (answers: { passphrase: string; keyFile?: File }) => void;
  onCancel: () => void;
}

export function AskPassphrase({ secret, failure, takesKeyFile, lastKeyFile, onSubmit, onCancel }: Props) {
  const [text, setText] = useState('');
  const [keyFile, setKeyFile] = useState(lastKeyFile);
  return (
    <Panel title="This file is encrypted">
      <form
        className="hf-panel-body hf-stack import-narrow"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit({ passphrase: text, keyFile });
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
        {takesKeyFile && <ChooseKeyFile keyFile={keyFile} onChange={setKeyFile} />}
        <div className="hf-row">
          <Button type="primary" htmlType="submit" disabled={text === '' && !keyFile}>
            Open File
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </form>
    </Panel>
  );
}
