import { describeRating, useHealthOverview, usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';

/** Shown beside any count or list of ratings while some passwords are unrated. */
export function RatingNotice() {
  const { health, can } = usePlatform();
  const overview = useHealthOverview();
  const gap = overview && describeRating(overview);
  // Without a plan nothing is rated, and the items' badges say so.
  if (!gap || !can('health')) return null;
  const { hasFailed } = overview.rating;
  return (
    <Notice
      tone={hasFailed ? 'warning' : 'neutral'}
      action={hasFailed && <Button onClick={() => void health.rateUnrated()}>Try Again</Button>}
    >
      {gap}
    </Notice>
  );
}
