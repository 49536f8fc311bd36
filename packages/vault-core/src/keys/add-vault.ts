import { HoldfastError } from '@holdfast/contracts';
import type { KeyAccess } from './keyring.ts';

export async function addVault(_: KeyAccess): Promise<string> {
  throw new HoldfastError('unsupported', 'This server keeps one vault for each account.');
}
