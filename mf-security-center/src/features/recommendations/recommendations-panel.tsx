import { usePlatform } from '@holdfast/platform';
import { Panel } from '@holdfast/ui';
import { Link, useSubject } from '@holdfast/ui/router';
import { Upsell } from '../../shared/upsell.tsx';
import { RecommendationList } from './recommendation-list.tsx';
import { useRecommendations } from './use-recommendations.ts';

const SUBJECT = 'recommendations';

function CountedLink({ tab }: { tab: string }) {
  const count = useRecommendations()?.recommendations.length;
  return (
    <Link className="recommendations-link" to={`?tab=${tab}&show=${SUBJECT}`} replace>
      {count ? `See recommendations (${count})` : 'See recommendations'}
    </Link>
  );
}

/** Leads to the panel where there is no room for it beside the tabs. */
export function RecommendationsLink({ tab }: { tab: string }) {
  return usePlatform().can('recommendations') && <CountedLink tab={tab} />;
}

export function RecommendationsPanel() {
  return (
    <div ref={useSubject<HTMLDivElement>(SUBJECT)}>
      <Panel title="Recommendations">
        {usePlatform().can('recommendations') ? (
          <RecommendationList shown={4} canExpand />
        ) : (
          <Upsell feature="recommendations">See what to fix first, from your vault and all your scans.</Upsell>
        )}
      </Panel>
    </div>
  );
}
