import { usePlatform } from '@holdfast/platform';
import { useAtomValue } from 'jotai';
import { isInPlan } from './plan-gate.tsx';
import { registryAtom } from './registry.ts';
import { entriesOf, type SlotEntry } from './slots.ts';

/** The remotes' entries for a slot, without those that the user's plan lacks. */
export function useSlot<Name extends 'widgets' | 'settings' | 'notices' | 'dashboardActions' | 'searchPages'>(
  slot: Name,
): SlotEntry<Name>[] {
  const { can } = usePlatform();
  return entriesOf(useAtomValue(registryAtom).remotes, slot).filter(({ feature }) => isInPlan(feature, can));
}
