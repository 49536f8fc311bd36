import { usePlatform } from '@holdfast/platform';
import { useAtomValue } from 'jotai';
import { registryAtom } from '../remotes/registry.ts';
import { type MenuEntry, menuEntries } from './menu-entries.ts';

export function useMenuEntries(): MenuEntry[] {
  return menuEntries(useAtomValue(registryAtom).remotes, usePlatform().can);
}
