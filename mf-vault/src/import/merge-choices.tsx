import type { ImportPreview, MergeKind } from '@holdfast/platform';
import { Notice } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';

const CHOICES: Record<MergeKind, [label: string, detail: string]> = {
  code: ['Add codes to the logins that they match', 'No key is replaced.'],
  duplicate: ['Merge entries for the same account', 'Their notes, addresses, fields and tags are all kept.'],
  otherPassword: [
    'Merge entries whose passwords differ',
    'The password in your vault stays, or else the file’s latest, and the other goes to history. To choose for each, merge them later in Password Health.',
  ],
};

interface Props {
  offers: ImportPreview['offers'];
  agreed: MergeKind[];
  onChange: (agreed: MergeKind[]) => void;
}

export function MergeChoices({ offers, agreed, onChange }: Props) {
  const kinds = (Object.keys(CHOICES) as MergeKind[]).filter((kind) => offers[kind] > 0);
  if (kinds.length === 0) return null;
  return (
    <Notice title="Some rows match another login">
      <p>They are listed first below, and become separate items unless you merge them.</p>
      {kinds.map((kind) => (
        <Checkbox
          key={kind}
          className="import-merge"
          checked={agreed.includes(kind)}
          onChange={({ target }) => {
            onChange(target.checked ? [...agreed, kind] : agreed.filter((each) => each !== kind));
          }}
        >
          {CHOICES[kind][0]} ({offers[kind].toLocaleString('en-US')})
          <span className="hf-muted hf-small">{CHOICES[kind][1]}</span>
        </Checkbox>
      ))}
    </Notice>
  );
}
