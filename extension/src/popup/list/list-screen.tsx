import { Button, Input, type InputRef } from '@holdfast/ui';
import { Plus, Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SiteAccessWarning } from '../shared/site-access.tsx';
import { moveFocus } from './list-keys.ts';
import './list.css';
import { Results, type ResultsProps } from './results.tsx';

interface Props extends Pick<ResultsProps, 'server' | 'onAdd' | 'onFill' | 'onOpen'> {
  /** A busy page is slow to answer, and the user can type meanwhile. */
  site: ResultsProps['site'] | undefined;
  /** It stays behind other screens, so that the user comes back to the same place. */
  isHidden: boolean;
  notices: ReactNode;
  footer: ReactNode;
}

export function ListScreen({ site, isHidden, notices, footer, ...results }: Props) {
  const [search, setSearch] = useState('');
  /** Enter has been pressed in the search box, perhaps before the results have come. */
  const [isEntered, setEntered] = useState(false);
  const searchBox = useRef<InputRef>(null);
  const body = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement>(undefined);

  useEffect(() => {
    if (!isHidden) (lastFocused.current?.isConnected ? lastFocused.current : searchBox.current)?.focus();
  }, [isHidden]);

  return (
    <main
      className="screen list"
      hidden={isHidden}
      onKeyDown={moveFocus}
      onFocus={({ target }) => (lastFocused.current = target)}
    >
      <h1 className="hf-unseen">Holdfast</h1>
      <header className="screen-bar">
        <Input
          ref={searchBox}
          role="searchbox"
          aria-label="Search your vault"
          placeholder="Search your vault"
          prefix={<Search size={16} className="hf-muted" />}
          value={search}
          onChange={({ target }) => {
            setEntered(false);
            setSearch(target.value);
            body.current?.scrollTo({ top: 0 });
          }}
          onPressEnter={() => {
            setEntered(true);
          }}
        />
        <Button
          type="primary"
          aria-label="New login"
          title="New login"
          icon={<Plus size={18} />}
          onClick={results.onAdd}
        />
      </header>
      <div ref={body} className="list-body">
        <SiteAccessWarning />
        {notices}
        {site && <Results {...results} site={site} search={search} isEntered={isEntered} setEntered={setEntered} />}
      </div>
      {footer}
    </main>
  );
}
