import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { Finder, type LastUsed } from './finder.tsx';

const isShortcut = ({ ctrlKey, metaKey, shiftKey, altKey, key }: KeyboardEvent) =>
  (ctrlKey || metaKey) && !shiftKey && !altKey && key.toLowerCase() === 'k';

/** Ctrl-K or Cmd-K, on any page. A lock unmounts it, and so it forgets its item. */
export function Palette() {
  const [isOpen, setOpen] = useState(false);
  const [lastUsed, setLastUsed] = useState<LastUsed>();

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!isShortcut(event)) return;
      event.preventDefault();
      // Opening an item from here would throw away a half-filled form.
      if (document.querySelector('[role=dialog] form')) return;
      // At once, or the first letters of a search would be lost, and the rest would find another item.
      flushSync(() => {
        setOpen(true);
      });
    }
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
    };
  }, []);

  if (!isOpen) return null;
  return (
    <Finder
      lastUsed={lastUsed}
      onUse={(id) => {
        setLastUsed({ id, at: Date.now() });
      }}
      onClose={() => {
        setOpen(false);
      }}
    />
  );
}
