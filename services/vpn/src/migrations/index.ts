import type { Migrations } from '@holdfast/service-kit';
import first from './0001-vpn.ts';
import restores from './0002-restores.ts';

export const migrations: Migrations = {
  '0001-vpn': first,
  '0002-restores': restores,
};
