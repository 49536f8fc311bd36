import type { ScanEngine } from '@holdfast/contracts';
import { useId } from 'react';

type Kind = ScanEngine['kind'];

export const WHAT_IS_SENT = {
  basic:
    'Your files stay on this device. The server gets only the results: the name of what you chose, how many files it has, and the location of any that is a threat or was skipped, with each threat’s fingerprint and date.',
  clamav:
    'Your files and their paths are uploaded, and the server can read them. It keeps only the results. Recovery kits, exports and Holdfast’s other files are held back, unless they are in a picture or in an archive other than zip or gzip.',
};

const CHOICES: [Kind, string][] = [
  ['basic', 'Basic checks, on this device'],
  ['clamav', 'ClamAV, on the server'],
];

export function EngineChoice(props: { chosen: Kind; disabled: boolean; onChoose: (kind: Kind) => void }) {
  const group = useId();
  return (
    <fieldset className="antivirus-engines" aria-label="Where to scan" disabled={props.disabled}>
      {CHOICES.map(([kind, name]) => (
        <label key={kind}>
          <input
            type="radio"
            name={group}
            autoComplete="off"
            checked={kind === props.chosen}
            onChange={() => {
              props.onChoose(kind);
            }}
          />
          <strong>{name}</strong>
          <span className="hf-muted">{WHAT_IS_SENT[kind]}</span>
        </label>
      ))}
    </fieldset>
  );
}
