import { useSearchParams } from 'react-router-dom';
import { SUBJECT_PARAM } from './use-subject.ts';

/**
 * Keeps a page's open tab in the address, so that it survives a reload and can be linked to. A missing or unknown value
 * gives the first of `keys`. Other parameters are kept, and Back leaves the page instead of stepping through its tabs.
 */
export function useTabParam<Key extends string>(
  keys: readonly [Key, ...Key[]],
  name = 'tab',
): [tab: Key, setTab: (key: string) => void] {
  const [params, setParams] = useSearchParams();
  const setTab = (key: string) => {
    const kept = [...params].filter(([each]) => each !== SUBJECT_PARAM);
    setParams({ ...Object.fromEntries(kept), [name]: key }, { replace: true });
  };
  return [keys.find((key) => key === params.get(name)) ?? keys[0], setTab];
}
