import { safetyRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, Panel, Row, Rows } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useInfiniteQuery } from '@tanstack/react-query';
import { formatTime } from '../dates.ts';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';
import { QueryResult } from './query-result.tsx';

export function ActivityTab() {
  const { api } = usePlatform();
  const query = useInfiniteQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'security-events'],
    queryFn: ({ pageParam }) => api(safetyRoutes.listSecurityEvents, { query: { before: pageParam } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ events, more }) => (more ? events.at(-1)?.position : undefined),
  });
  return (
    <Panel title="Security events">
      <p className="hf-panel-body hf-muted">
        These are kept for up to a year. If one was not you, <Link to="/secure-account">secure your account</Link>.
      </p>
      <QueryResult query={query}>
        {({ pages }) => (
          <Rows>
            {pages
              .flatMap(({ events }) => events)
              .map(({ id, title, detail, device, address, createdAt }) => (
                <Row
                  key={id}
                  title={title}
                  actions={
                    <time className="hf-muted" dateTime={createdAt}>
                      {formatTime(createdAt)}
                    </time>
                  }
                >
                  <p className="hf-muted">{[detail, device && `On ${device}`, address].filter(Boolean).join(' · ')}</p>
                </Row>
              ))}
          </Rows>
        )}
      </QueryResult>
      {query.hasNextPage && (
        <div className="hf-panel-body">
          <Button disabled={query.isFetching} onClick={() => void query.fetchNextPage()}>
            Show older
          </Button>
        </div>
      )}
    </Panel>
  );
}
