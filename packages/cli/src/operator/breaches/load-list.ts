import { type Api, BREACH_LIST_BATCH, darkWebRoutes, type RouteInput } from '@holdfast/contracts';
import { refusal } from './read-lines.ts';
import type { ListLine } from './read-list.ts';

const MAX_LINES_LISTED = 10;
const NOTHING_FOUND =
  'No email address or phone number with a country code starts the lines of this file, and no header names a column "email", "username" or "phone". Add such a header, or --usernames if the lines start with usernames.';

/** Lines are known by number only, since their text may be a password. */
export class LineCounter {
  count = 0;
  readonly first: number[] = [];

  add(line: number): void {
    if (this.count++ < MAX_LINES_LISTED) this.first.push(line);
  }
}

/** Sends the identifiers in batches. The server shows the list only once the last has arrived. */
export async function loadList(
  api: Api,
  body: RouteInput<typeof darkWebRoutes.startBreachList>['body'],
  chunks: AsyncIterable<ListLine[]>,
  onProgress: (sent: number) => void,
) {
  const params = await api(darkWebRoutes.startBreachList, { body });
  const [skipped, partial] = [new LineCounter(), new LineCounter()];
  let batch: ListLine[] = [];
  let [size, sent] = [0, 0];

  async function send(): Promise<void> {
    const entries = batch.flatMap((line) => line.entries);
    const answer = size > 0 && (await api(darkWebRoutes.addBreachListEntries, { params, body: { entries } }));
    const refused = new Set(answer ? answer.refused.map((index) => entries[index]) : []);
    for (const { line, entries: own, invalid } of batch) {
      const kept = own.filter((entry) => !refused.has(entry)).length;
      if (kept === 0) skipped.add(line);
      else if (invalid > 0 || kept < own.length) partial.add(line);
    }
    sent += size - refused.size;
    [batch, size] = [[], 0];
    onProgress(sent);
  }

  try {
    for await (const lines of chunks) {
      for (const line of lines) {
        if (size + line.entries.length > BREACH_LIST_BATCH || batch.length === BREACH_LIST_BATCH) await send();
        batch.push(line);
        size += line.entries.length;
      }
    }
    await send();
    if (sent === 0) throw refusal(skipped.count === 0 ? 'The file has no entries.' : NOTHING_FOUND);
    return { list: await api(darkWebRoutes.finishBreachList, { params }), sent, skipped, partial };
  } catch (error) {
    // Should this fail too, the server deletes the load after an hour.
    await api(darkWebRoutes.removeBreachList, { params }).catch(() => undefined);
    throw error;
  }
}
