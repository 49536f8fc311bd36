import { useState } from 'react';
import { type Location, useLocation, useSearchParams } from 'react-router-dom';
import { SUBJECT_PARAM } from './use-subject.ts';

type TabState<Key> = [tab: Key, setTab: (key: string) => void];

/**
 * The tab that the address names, or the first of `keys`. A chosen tab opens at once, since the router follows later,
 * and until then the last tab's contents could still be clicked.
 */
export function useAddressedTab<Key extends string>(
  keys: readonly [Key, ...Key[]],
  inAddress: string | null | undefined,
  goTo: (key: string) => void,
): TabState<Key> {
  const location = useLocation();
  const [chosen, setChosen] = useState<{ key: string; at: Location }>();
  const wanted = chosen?.at === location ? chosen.key : inAddress;
  const setTab = (key: string) => {
    setChosen({ key, at: location });
    goTo(key);
  };
  return [keys.find((key) => key === wanted) ?? keys[0], setTab];
}

/**
 * Keeps a page's open tab in the address, so that it survives a reload and can be linked to. A missing or unknown value
 * gives the first of `keys`. Other parameters are kept, and Back leaves the page instead of stepping through its tabs.
 */
export function useTabParam<Key extends string>(keys: readonly [Key, ...Key[]], name = 'tab'): TabState<Key> {
  const [params, setParams] = useSearchParams();
  return useAddressedTab(keys, params.get(name), (key) => {
    const kept = [...params].filter(([each]) => each !== SUBJECT_PARAM);
    setParams({ ...Object.fromEntries(kept), [name]: key }, { replace: true });
  });
}
