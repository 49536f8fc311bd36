import { Notice, StrengthMeter } from '@holdfast/ui';
import { useRating } from '@holdfast/platform';
import { withWorker } from '../session/worker-client.ts';

const rate = (password: string, context?: string[]) => withWorker((worker) => worker.ratePassword(password, context));

export function MasterPasswordHint({ password, username }: { password: string; username: string }) {
  const rating = useRating(rate, password, [username, 'holdfast']);
  if (!password || !rating) {
    return (
      <p className="hf-muted auth-small">
        This opens your vault, and only your recovery kit can reset it. A few random words work well.
      </p>
    );
  }
  return (
    <div className="hf-stack auth-hint">
      <StrengthMeter {...rating} suggestions={[]} />
      {rating.strength === 'weak' && (
        <Notice tone="warning">
          This password is easy to guess, and it protects all your others. Choose a longer one.
        </Notice>
      )}
    </div>
  );
}
