import { formatNumber, plural } from '@holdfast/humanize';
import { Loading, Notice } from '@holdfast/ui';
import { useEffect, useRef, useState } from 'react';
import type { CallResult } from '../../messaging/call.ts';
import { useCall } from '../use-call.ts';
import { PageAfter } from './later-pages.tsx';
import { EmptyVault, NoSiteLogin, NothingFound } from './no-results.tsx';
import { Row, type RowContext } from './row.tsx';

export interface Site {
  /** Missing if the tab is no web page. */
  host?: string;
  logins: CallResult<'fill.logins'>['logins'][number][];
}

export interface ResultsProps extends Pick<RowContext, 'onFill' | 'onOpen'> {
  site: Site;
  search: string;
  /** While it is set, the first row is taken as soon as the results are those of `search`. */
  isEntered: boolean;
  setEntered: (isEntered: boolean) => void;
  server: string;
  onAdd: () => void;
}

export function Results({ site, search, isEntered, setEntered, server, onAdd, onFill, onOpen }: ResultsProps) {
  const query = { search, page: 0, siteIds: site.logins.map(({ summary }) => summary.id) };
  const { data: found, error } = useCall('items.list', query, 'vault');
  const [focused, setFocused] = useState<{ id: string; search: string }>();
  const element = useRef<HTMLDivElement>(null);

  const logins = site.logins.filter(({ summary }) => found?.siteIds.includes(summary.id));
  const isSearch = Boolean(found?.search.trim());
  // With no search and no login for this site, the first row is nothing that the user has asked for.
  const hasDefault = logins.length > 0 || isSearch;

  const isDue = isEntered && found?.search === search;
  useEffect(() => {
    if (!isDue) return;
    setEntered(false);
    if (hasDefault) element.current?.querySelector<HTMLElement>('.row-main')?.click();
  }, [isDue, hasDefault, setEntered]);

  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!found) return null;
  const count = logins.length + found.total;
  if (count === 0 && !found.isLoaded) return <Loading label="Waiting for your vault…" />;
  if (count === 0 && !isSearch) return <EmptyVault server={server} onAdd={onAdd} />;

  const context: RowContext = {
    currentId: focused?.search === search ? focused.id : (logins[0]?.summary ?? found.items[0])?.id,
    onFocus(id) {
      setFocused({ id, search });
    },
    onFill,
    onOpen,
  };
  return (
    <div ref={element} data-has-default={hasDefault}>
      <p className="hf-unseen" aria-live="polite">
        {isSearch && plural(count, 'result')}
      </p>
      {count === 0 && <NothingFound />}
      {site.host !== undefined && (logins.length > 0 || !isSearch) && (
        <section aria-label="This site" className="list-site">
          <header>
            <h2>{site.host}</h2>
            {logins.length > 0 && <span>Click or press Enter to fill</span>}
          </header>
          {logins.length > 0 ? (
            <ul>
              {logins.map(({ summary, ...match }) => (
                <Row key={summary.id} item={summary} context={context} site={match} />
              ))}
            </ul>
          ) : (
            <NoSiteLogin onAdd={onAdd} />
          )}
        </section>
      )}
      {found.total > 0 && (
        <section aria-label="Vault">
          <header>
            <h2>{isSearch ? 'Results' : logins.length > 0 ? 'Other items' : 'All items'}</h2>
            <span>{formatNumber(found.total)}</span>
          </header>
          <ul>
            {found.items.map((item) => (
              <Row key={item.id} item={item} context={context} />
            ))}
            {found.pages > 1 && (
              <PageAfter key={found.search} query={{ ...query, search: found.search }} context={context} />
            )}
          </ul>
        </section>
      )}
    </div>
  );
}
