import { formatNumber } from '@holdfast/humanize';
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
  agreed: ReadonlySet<number>;
  onChange: (rows: number[], isAgreed: boolean) => void;
}

/** Selects all the rows of a kind at once. */
export function MergeChoices({ offers, agreed, onChange }: Props) {
  const kinds = (Object.keys(CHOICES) as MergeKind[]).filter((kind) => offers[kind].length > 0);
  if (kinds.length === 0) return null;
  return (
    <Notice title="Some rows match another login">
      <p>They become separate items unless you merge them, here or one by one under Matches.</p>
      {kinds.map((kind) => {
        const rows = offers[kind];
        const ticked = rows.filter((row) => agreed.has(row)).length;
        return (
          <Checkbox
            key={kind}
            className="import-merge"
            checked={ticked === rows.length}
            indeterminate={ticked > 0 && ticked < rows.length}
            onChange={({ target }) => {
              onChange(rows, target.checked);
            }}
          >
            {CHOICES[kind][0]} ({formatNumber(rows.length)})
            <span className="hf-muted hf-small">{CHOICES[kind][1]}</span>
          </Checkbox>
        );
      })}
    </Notice>
  );
}
