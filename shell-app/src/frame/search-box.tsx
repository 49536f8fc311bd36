import { usePlatform, useWatched } from '@holdfast/platform';
import { Input, type InputRef } from '@holdfast/ui';
import { useLocation, useNavigate } from '@holdfast/ui/router';
import { Search, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { isInVault, resultsAddress } from './search-results.ts';

/** Where the vault shows an open item beside its list, and not in its place. */
const HAS_PANE = '(min-width: 1000px)';

export function SearchBox() {
  const { search } = usePlatform();
  const text = useWatched(search);
  const input = useRef<InputRef>(null);
  const navigate = useNavigate();

  // Elsewhere the text would filter nothing, and then hide most of the vault on the way back.
  const isAway = !isInVault(useLocation().pathname);
  const { set } = search;
  useEffect(() => {
    if (isAway) set('');
  }, [isAway, set]);

  function showResults() {
    // The window's address, since the router's lags behind fast typing, and each key would add to the history.
    const address = resultsAddress(location, matchMedia(HAS_PANE).matches);
    if (address) void navigate(address);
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
