import { Panel } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { RecommendationList } from '../features/recommendations/recommendation-list.tsx';

export default function RecommendationsWidget() {
  return (
    <Panel title="Recommendations" actions={<Link to="/security-center">Open Security Center</Link>}>
      <RecommendationList shown={3} />
    </Panel>
  );
}
