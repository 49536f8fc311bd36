import { useRating } from '@holdfast/platform';
import { StrengthMeter } from '@holdfast/ui';
import { weakPasswordError } from './master-password.ts';
import { rateMasterPassword } from './password-strength.ts';

interface Props {
  password: string;
  knownWords: string[];
  /** The field's own error already says what is wrong. */
  hasError: boolean;
}

export function MasterPasswordHint({ password, knownWords, hasError }: Props) {
  const rating = useRating(rateMasterPassword, password, knownWords);
  if (!rating) {
    return (
      <p className="hf-muted auth-small">
        This opens your vault, and only your recovery kit can reset it. A few random words work well.
      </p>
    );
  }
  const refusal = hasError ? undefined : weakPasswordError(rating);
  return (
    <>
      <StrengthMeter {...rating} suggestions={[]} />
      {refusal && <p className="hf-muted auth-small">{refusal}</p>}
    </>
  );
}
