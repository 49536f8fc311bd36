import { Choice } from '@holdfast/ui';
import { DEFAULT_MATCH_LABEL, MATCH_LABELS, type MatchRule, matchRuleOf } from '@holdfast/vault-core/items';

const OPTIONS = Object.entries({ default: DEFAULT_MATCH_LABEL, ...MATCH_LABELS }) as [MatchRule | 'default', string][];

const MEANINGS: Record<MatchRule, string> = {
  domain: 'On every part of this site, such as its shop and its mail.',
  host: 'Not on other parts of this site, such as its shop or its mail.',
  'starts-with': 'On pages whose address begins like this one.',
  exact: 'On this one page.',
  never: 'The address is kept only as a link.',
};

interface Props {
  /** Which of the addresses it is for, from 1. */
  place: number;
  match?: string;
  onChange: (match: MatchRule | undefined) => void;
}

/** Where the browser extension offers a login, for one of its addresses. */
export function MatchRuleChoice({ place, match, onChange }: Props) {
  const rule = matchRuleOf({ match });
  return (
    <div className="editor-rule hf-muted hf-small">
      <span aria-hidden>Autofill:</span>
      <Choice
        label={`Autofill rule ${place}`}
        options={OPTIONS}
        value={rule ?? 'default'}
        onChange={(chosen) => {
          onChange(chosen === 'default' ? undefined : chosen);
        }}
      />
      {rule && <span>{MEANINGS[rule]}</span>}
    </div>
  );
}
