import type { Factor, KeptSettings } from '@holdfast/contracts';
import { Checkbox } from '@holdfast/ui/controls';
import { formatTime } from '../dates.ts';
import './secure.css';

export const NOTHING_KEPT: KeptSettings = { factorIds: [], email: null };

interface Props {
  email: string | null;
  factors: readonly Factor[];
  kept: KeptSettings;
  onChange: (kept: KeptSettings) => void;
}

/** Nothing is ticked at first, since an intruder may have added any of it. */
export function KeptFields({ email, factors, kept, onChange }: Props) {
  if (!email && factors.length === 0) return null;
  return (
    <fieldset className="secure-choices">
      <legend>Tick what you set up yourself. The rest is removed.</legend>
      {email && (
        <Checkbox
          checked={kept.email === email}
          onChange={({ target }) => {
            onChange({ ...kept, email: target.checked ? email : null });
          }}
        >
          Email address <bdi>{email}</bdi>
        </Checkbox>
      )}
      {factors.map(({ id, kind, name, createdAt }) => (
        <Checkbox
          key={id}
          checked={kept.factorIds.includes(id)}
          onChange={({ target }) => {
            const others = kept.factorIds.filter((each) => each !== id);
            onChange({ ...kept, factorIds: target.checked ? [...others, id] : others });
          }}
        >
          {kind === 'key' && 'Security key '}
          <bdi>{name}</bdi>, added {formatTime(createdAt)}
        </Checkbox>
      ))}
    </fieldset>
  );
}
