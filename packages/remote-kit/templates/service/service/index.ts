import { ApiError, type TeamAlert } from '@holdfast/contracts';
import { clearAlert, defineService, raiseAlert } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { routes } from './api.ts';
import { migrations, type Tables } from './tables.ts';

const MAX_NOTES = 200;
const FLAGGED: TeamAlert = {
  severity: 'low',
  title: 'Flagged note',
  description: 'You asked to be reminded of it. Delete the note when you are done.',
  path: '{{path}}',
};

async function countNotes(db: Kysely<Tables>, userId: string): Promise<number> {
  const counting = db.selectFrom('notes').select(db.fn.countAll<number>().as('count')).where('user_id', '=', userId);
  return (await counting.executeTakeFirstOrThrow()).count;
}

export const service = defineService<Tables>({
  name: '{{service}}',
  routes: [routes],
  migrations,
  setUp({ route, db, commit }) {
    route(routes.listNotes, ({ caller }) =>
      db
        .selectFrom('notes')
        .select(['id', 'text', 'is_flagged as isFlagged'])
        .where('user_id', '=', caller.userId)
        .orderBy('created_at', 'desc')
        .execute(),
    );

    route(routes.saveNote, ({ caller: { userId }, body: { id, text, isFlagged } }) =>
      commit(async (trx, emit) => {
        // One save at a time for each user, or several at once could pass the limit.
        await sql`select pg_advisory_xact_lock(hashtext(${`{{service}} ${userId}`}))`.execute(trx);
        const note = { text, is_flagged: isFlagged };
        await trx
          .insertInto('notes')
          .values({ user_id: userId, id, ...note })
          .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet(note))
          .execute();
        if ((await countNotes(trx, userId)) > MAX_NOTES)
          throw new ApiError('conflict', `You have ${MAX_NOTES} notes, which is the limit. Delete one first.`);
        if (isFlagged) raiseAlert(emit, userId, id, FLAGGED);
        else clearAlert(emit, userId, id);
        return { success: true } as const;
      }),
    );

    route(routes.deleteNote, ({ caller: { userId }, params: { id } }) =>
      commit(async (trx, emit) => {
        const deletion = trx.deleteFrom('notes').where('user_id', '=', userId).where('id', '=', id);
        const { numDeletedRows } = await deletion.executeTakeFirstOrThrow();
        if (!numDeletedRows) throw new ApiError('not-found', 'There is no such note.');
        clearAlert(emit, userId, id);
        return { success: true } as const;
      }),
    );
  },
});
