import type { Destination } from '@holdfast/contracts';
import { useAtomValue } from 'jotai';
import { addressOf } from './destinations.ts';
import { registryAtom } from './registry.ts';

export function useDestinations(): (name: Destination, id?: string) => string | undefined {
  const { remotes } = useAtomValue(registryAtom);
  return (name, id) => addressOf(remotes, name, id);
}
