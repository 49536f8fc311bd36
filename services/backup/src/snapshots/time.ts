import { BACKUP_LIMITS } from '@holdfast/contracts';
import { sql } from 'kysely';

export const NOW = sql<Date>`now()`;
export const ago = (interval: string) => sql<Date>`now() - ${interval}::interval`;

/** When a lock that starts now ends, with some days to spare. */
export const lockEnd = (spareDays = 0) => new Date(Date.now() + (BACKUP_LIMITS.lockDays + spareDays) * 86_400_000);
