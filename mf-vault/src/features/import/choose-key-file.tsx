import { Button } from '@holdfast/ui';
import { useRef } from 'react';

interface Props {
  keyFile: File | undefined;
  onChange: (keyFile: File | undefined) => void;
}

export function ChooseKeyFile({ keyFile, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="hf-row">
      <Button
        onClick={() => {
          if (keyFile) onChange(undefined);
          else input.current?.click();
        }}
      >
        {keyFile ? 'Remove Key File' : 'Add Key File'}
      </Button>
      <span className="hf-muted">{keyFile?.name ?? 'Only if the database has one'}</span>
      <input
        ref={input}
        type="file"
        hidden
        aria-label="Key file"
        onChange={({ target }) => {
          onChange(target.files?.[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </div>
  );
}
