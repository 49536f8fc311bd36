import { describeRating, HEALTH_QUERY_KEY, usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';

/** Shown beside any count or list of ratings while some passwords are unrated. */
export function RatingNotice() {
  const { health, can } = usePlatform();
  const { data: rating } = useVaultQuery([HEALTH_QUERY_KEY, 'rating'], () => health.ratingProgress());
  const gap = rating && describeRating({ rating });
  // Without a plan nothing is rated, and the items' badges say so.
  if (!gap || !can('health')) return null;
  const { hasFailed } = rating;
  return (
    <Notice
      tone={hasFailed ? 'warning' : 'neutral'}
      action={hasFailed && <Button onClick={() => void health.rateUnrated()}>Try Again</Button>}
    >
      {gap}
    </Notice>
  );
}
