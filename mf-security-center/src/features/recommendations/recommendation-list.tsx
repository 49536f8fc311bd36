import { formatNumber } from '@holdfast/humanize';
import { useAction, usePlatform } from '@holdfast/platform';
import { Badge, Button, Loading, Row, Rows } from '@holdfast/ui';
import { CheckList, OutsideLink, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { LinkButton } from '@holdfast/ui/router';
import { useId, useState } from 'react';
import type { Recommendation } from './rank.ts';
import './recommendations.css';
import { useRecommendations } from './use-recommendations.ts';

function RecommendationRow({
  recommendation: { area, severity, title, detail, link, siteLink, isMarked, secondFactorOf },
}: {
  recommendation: Recommendation;
}) {
  const { vault } = usePlatform();
  const { run } = useAction({ fallback: 'That could not be saved.', errorToast: { title: 'Error' } });
  const titleId = useId();
  const markDone = (id: string) => run(() => vault.update(id, { hasSecondFactor: true }));
  const actions = (
    <>
      <LinkButton to={link} aria-describedby={titleId}>
        Open
      </LinkButton>
      {secondFactorOf && (
        <Button type="text" onClick={() => void markDone(secondFactorOf)}>
          Already On
        </Button>
      )}
    </>
  );
  return (
    <Row
      title={<span id={titleId}>{title}</span>}
      badges={
        <>
          <SeverityBadge severity={severity} />
          <Badge>{area}</Badge>
          {isMarked && <Badge>Marked, but still found</Badge>}
        </>
      }
      actions={actions}
    >
      <p className="hf-muted">
        {detail} {siteLink && <OutsideLink url={siteLink}>Open Site</OutsideLink>}
      </p>
    </Row>
  );
}

export function RecommendationList({ shown, canExpand = false }: { shown: number; canExpand?: boolean }) {
  const state = useRecommendations();
  const [isExpanded, setExpanded] = useState(false);
  if (!state || (state.isPending && state.recommendations.length === 0))
    return <Loading label="Gathering recommendations…" />;
  const { recommendations, unlisted, gaps, credits, retry } = state;

  return (
    <>
      <Rows>
        {recommendations.slice(0, isExpanded ? undefined : shown).map((each) => (
          <RecommendationRow key={each.id} recommendation={each} />
        ))}
      </Rows>
      <div className="recommendations-foot">
        {recommendations.length === 0 && (
          <p>{gaps.length > 0 ? 'The checks that ran found nothing to do.' : 'There is nothing to do just now.'}</p>
        )}
        {canExpand && recommendations.length > shown && (
          <Button
            aria-expanded={isExpanded}
            onClick={() => {
              setExpanded(!isExpanded);
            }}
          >
            {isExpanded ? 'Show fewer' : `Show all ${recommendations.length}`}
          </Button>
        )}
        {isExpanded && unlisted > 0 && (
          <p className="hf-muted">{formatNumber(unlisted)} more will appear as you deal with these.</p>
        )}
        {gaps.length > 0 && (
          <details>
            <summary>Not fully checked: {gaps.map(({ title }) => title).join(', ')}</summary>
            <CheckList checks={gaps} />
          </details>
        )}
        {retry && <Button onClick={retry}>Retry</Button>}
        {credits.length > 0 && (
          <p className="hf-muted hf-small">
            Lists of sites from <Sources sources={credits} />.
          </p>
        )}
      </div>
    </>
  );
}
