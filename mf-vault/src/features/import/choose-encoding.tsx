import { type EncodingRequest, ENCODINGS } from '@holdfast/formats/catalogue';
import { Button, Choice, Notice, Panel } from '@holdfast/ui';
import { useState } from 'react';

interface Props {
  request: EncodingRequest;
  /** Why the last choice did not work. */
  failure?: string;
  onSubmit: (encoding: string) => void;
  onCancel: () => void;
}

function Words({ words }: { words: string[] }) {
  if (words.length === 0) return <p className="hf-muted">Read this way, it has no accents or other scripts.</p>;
  return (
    <>
      <p>Do these words from the file read correctly?</p>
      <ul className="import-words" aria-label="Words from the file">
        {words.map((word, index) => (
          <li key={index} dir="auto">
            {word}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Nothing is chosen at first, since most encodings fit any file and only a reader can tell which is right. */
export function ChooseEncoding({ request: { previews }, failure, onSubmit, onCancel }: Props) {
  const [chosen, setChosen] = useState('');
  const preview = previews.find(({ encoding }) => encoding === chosen);
  const options = previews.map(({ encoding }) => [encoding, ENCODINGS[encoding] ?? encoding] as const);
  return (
    <Panel title="Which encoding is this file in?">
      <div className="hf-panel-body hf-stack import-narrow">
        {failure && <Notice tone="warning">{failure} Choose another encoding.</Notice>}
        <p className="hf-muted">
          This file stores its letters in an unusual way, and a wrong guess would change your passwords. Choose its
          language to see some of its words, which may be parts of passwords. If none reads correctly, export it again.
        </p>
        <div className="hf-row">
          <Choice
            label="Encoding"
            value={chosen}
            options={[['', 'Choose an encoding'], ...options]}
            onChange={setChosen}
          />
        </div>
        <div className="hf-stack" aria-live="polite">
          {preview && <Words words={preview.words} />}
        </div>
        <div className="hf-row">
          <Button
            type="primary"
            disabled={!preview}
            onClick={() => {
              onSubmit(chosen);
            }}
          >
            Use This Encoding
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    </Panel>
  );
}
