import { MONITORED_TYPES } from '@holdfast/contracts';
import { PREPARED } from '@holdfast/service-kit';
import type { Selectable } from 'kysely';
import { type BreachSource, SourceFailure } from '../sources/source.ts';
import type { DarkWebTables, Db } from '../tables.ts';
import type { ListKey } from './list-key.ts';

const CREDIT = { name: "this server's breach lists", url: null };
const PREFIX = 'list:';

export type ListRow = Omit<Selectable<DarkWebTables['lists']>, 'id' | 'state' | 'changed_at'>;

export const isList = (sourceId: string) => sourceId.startsWith(PREFIX);

export const readyLists = (db: Db) => db.selectFrom('lists').selectAll().where('state', '=', 'ready').orderBy('number');

/** Each list is a source, so that one which cannot be read hides nothing in the others. */
export function listSources(db: Db, key: ListKey, lists: ListRow[]): BreachSource[] {
  return lists.map(({ number, name, date, data_classes, counts, key_fingerprint }) => ({
    id: `${PREFIX}${name.toLowerCase()}`,
    credit: CREDIT,
    // A list of addresses cannot clear a phone number.
    types: MONITORED_TYPES.filter((type) => counts[type] > 0),
    limits: null,
    async lookUp(identifier) {
      if (key_fingerprint !== key.fingerprint) {
        const message = `The list "${name}" cannot be searched, because the key that it was stored with is lost or has changed. The operator must put that key back or load the list again.`;
        throw new SourceFailure(message, { isFinal: true });
      }
      const entry = await db
        .selectFrom('list_entries')
        .select('list')
        .where('list', '=', number)
        .where('hash', '=', key.hash(identifier))
        .modifyEnd(PREPARED)
        .executeTakeFirst();
      return entry ? [{ name, title: name, domain: null, date, dataClasses: data_classes }] : [];
    },
  }));
}
