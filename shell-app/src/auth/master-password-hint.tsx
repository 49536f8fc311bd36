import { useRating } from '@holdfast/platform';
import { StrengthMeter } from '@holdfast/ui';
import { refusalOf } from './master-password.ts';
import { rateMasterPassword } from './password-strength.ts';

interface Props {
  password: string;
  knownWords: string[];
  /** The field's own fault already says what is wrong. */
  hasFault: boolean;
}

export function MasterPasswordHint({ password, knownWords, hasFault }: Props) {
  const rating = useRating(rateMasterPassword, password, knownWords);
  if (!rating) {
    return (
      <p className="hf-muted auth-small">
        This opens your vault, and only your recovery kit can reset it. A few random words work well.
      </p>
    );
  }
  const refusal = hasFault ? undefined : refusalOf(rating);
  return (
    <>
      <StrengthMeter {...rating} suggestions={[]} />
      {refusal && <p className="hf-muted auth-small">{refusal}</p>}
    </>
  );
}
