import { useCopy, usePlatform, useVaultQuery } from '@holdfast/platform';
import { Input } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import { useNavigate } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core';
import { useAtomValue } from 'jotai';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { registryAtom } from '../remotes/registry.ts';
import { menuEntries } from './menu-entries.ts';

const SHOWN = 7;
/** With fewer letters, pages would crowd every search for an item. */
const LETTERS_FOR_PAGES = 3;
const KEYS = { Enter: 'password', 'Shift+Enter': 'username', 'Alt+Enter': 'code', 'Ctrl+Enter': 'open' };

/** The menu's pages that have a word which starts with `search`. */
function useMatchingPages(search: string) {
  const { can } = usePlatform();
  const { remotes } = useAtomValue(registryAtom);
  const start = search.trim().toLowerCase();
  if (start.length < LETTERS_FOR_PAGES) return [];
  return menuEntries(remotes, can).filter(({ label }) => ` ${label.toLowerCase()}`.includes(` ${start}`));
}

function Finder({ onClose }: { onClose: () => void }) {
  const { vault } = usePlatform();
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const { data: page } = useVaultQuery(['find', search], (items) => items.list({ search }, 0, SHOWN), {
    keepPrevious: true,
  });
  const { copyAs, copyCode, copyPassword } = useCopy();
  const navigate = useNavigate();
  const listId = useId();
  const items = page?.items ?? [];
  const pages = useMatchingPages(search);
  const count = items.length + pages.length;

  function goTo(path: string) {
    void navigate(path);
    onClose();
  }

  function open({ id }: ItemSummary) {
    goTo(`/vault?view=${id}`);
  }

  async function choose({ shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    // Asked afresh: someone who types fast presses Enter before the list has caught up.
    const found = (await vault.list({ search }, 0, SHOWN)).items;
    const [item, chosenPage] = [found[active], pages[active - found.length]];
    if (chosenPage) goTo(chosenPage.path);
    if (!item) return;
    if (ctrlKey || metaKey) open(item);
    else if (shiftKey && item.username) copyAs('Username', item.username);
    else if (altKey && item.hasTotp) copyCode(item.id);
    else if (!shiftKey && !altKey && item.hasPassword) copyPassword(item.id);
    else open(item);
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) void choose(event);
    else if (count > 0) setActive((active + step + count) % count);
  }

  return (
    <Dialog title="Find an item" onClose={onClose}>
      <Input
        autoFocus
        role="combobox"
        aria-label="Find an item"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={active < count ? `${listId}-${active}` : undefined}
        prefix={<Search size={16} className="hf-muted" />}
        value={search}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setSearch(target.value);
          setActive(0);
        }}
      />
      <ul id={listId} className="find-list" role="listbox" aria-label="Items">
        {items.map((item, index) => (
          <li
            key={item.id}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => {
              open(item);
            }}
          >
            <span className="hf-clip">{item.siteName || 'Untitled'}</span>
            <span className="hf-clip hf-muted">{item.username}</span>
          </li>
        ))}
        {pages.map(({ path, label }, index) => (
          <li
            key={path}
            id={`${listId}-${items.length + index}`}
            role="option"
            aria-selected={items.length + index === active}
            onClick={() => {
              goTo(path);
            }}
          >
            <span className="hf-clip">{label}</span>
            <span className="hf-muted">Page</span>
          </li>
        ))}
      </ul>
      {page?.total === 0 && pages.length === 0 && (
        <p className="hf-muted" role="status">
          Nothing matches.
        </p>
      )}
      <p className="hf-row hf-muted hf-small find-keys">
        {Object.entries(KEYS).map(([keys, what]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {what}
          </span>
        ))}
      </p>
    </Dialog>
  );
}

/** Ctrl-K or Cmd-K, on any page. */
export function QuickFind() {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: globalThis.KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key.toLowerCase() !== 'k')
        return;
      event.preventDefault();
      // Opening an item from here would throw away a half-filled form.
      if (!document.querySelector('[role=dialog] form')) setOpen(true);
    }
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
    };
  }, []);

  const close = () => {
    setOpen(false);
  };
  return isOpen && <Finder onClose={close} />;
}
