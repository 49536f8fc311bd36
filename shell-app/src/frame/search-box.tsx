import { usePlatform, useWatched } from '@holdfast/platform';
import { Input, type InputRef } from '@holdfast/ui';
import { useNavigate } from '@holdfast/ui/router';
import { Search, X } from 'lucide-react';
import { type KeyboardEvent, useLayoutEffect, useRef } from 'react';
import { useSlot } from '../remotes/use-slot.ts';
import { resultsAddress } from './search-results.ts';
import { sectionOf, useSection } from './use-section.ts';

/** Where a page shows an open item beside its list, and not in its place. */
const HAS_PANE = '(min-width: 1000px)';

/** `vault` is where a search goes from a page that shows no results. */
export function SearchBox({ vault }: { vault: string }) {
  const { search } = usePlatform();
  const pages = useSlot('searchPages');
  const text = useWatched(search);
  const input = useRef<InputRef>(null);
  const navigate = useNavigate();

  // A search belongs to the section that shows its results. Left in the box, it would hide most of the next list.
  const { set } = search;
  const section = useSection();
  const searchedIn = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (searchedIn.current !== section) set('');
    searchedIn.current = section;
  }, [section, set]);

  function showResults() {
    // The window's address, since the router's lags behind fast typing, and each key would add to the history.
    const address = resultsAddress(location, { hasPane: matchMedia(HAS_PANE).matches, pages, vault });
    if (!address) return;
    searchedIn.current = sectionOf(address);
    void navigate(address);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && text) {
      event.stopPropagation();
      search.set('');
    } else if (event.key === 'Enter') {
      showResults();
      // The on-screen keyboard covers half of the results.
      if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
    }
  }

  const clear = (
    <button
      type="button"
      className="frame-search-clear"
      aria-label="Clear search"
      onClick={() => {
        search.set('');
        input.current?.focus();
      }}
    >
      <X size={16} />
    </button>
  );
  const hint = <kbd className="frame-wide">{navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}</kbd>;

  return (
    <div className="frame-search" role="search" aria-label="From any page">
      <Input
        ref={input}
        aria-label="Search passwords"
        placeholder="Search passwords..."
        variant="filled"
        inputMode="search"
        enterKeyHint="search"
        prefix={<Search size={16} className="hf-muted" />}
        suffix={text ? clear : hint}
        value={text}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          search.set(target.value);
          showResults();
        }}
      />
    </div>
  );
}
