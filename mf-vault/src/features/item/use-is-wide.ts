import { useSyncExternalStore } from 'react';

/** From here an item fits beside the list. */
const wide = matchMedia('(min-width: 1000px)');

function subscribe(onChange: () => void) {
  wide.addEventListener('change', onChange);
  return () => {
    wide.removeEventListener('change', onChange);
  };
}

export const useIsWide = (): boolean => useSyncExternalStore(subscribe, () => wide.matches);
