import { LOST, newVersion } from '../records/content.ts';
import type { CachedRecord, Records } from '../records/sealing.ts';
import { counted, type Finding } from './findings.ts';
import { hasIn, historiesIn } from './missing-on-server.ts';
import type { Change } from './save.ts';

// Even as six-byte JSON escapes, this many characters fit in one record.
const PART_CHARACTERS = 40_000;

/** The bytes as they were found, in as many `salvage` records as they need. */
function keepDamagedBytes({ id, revision, envelope }: CachedRecord): Change[] {
  const parts = Math.max(1, Math.ceil(envelope.length / PART_CHARACTERS));
  return Array.from({ length: parts }, (_, part) => {
    const text = envelope.slice(part * PART_CHARACTERS, (part + 1) * PART_CHARACTERS);
    return { op: 'keep', id: crypto.randomUUID(), content: { kind: 'salvage', of: id, revision, part, parts, text } };
  });
}

/** What a repair puts where a record is damaged or gone: this device's copy, else its last version in history. */
export function planRepair(theirs: Records, mine: Records): { changes: Change[]; notices: Finding[] } {
  const histories = historiesIn(new Map([...mine, ...theirs]));
  const changes: Change[] = [];
  let [fromHistory, unrecovered] = [0, 0];

  function lastVersionOf(id: string) {
    const [last] = histories.get(id) ?? [];
    if (last) fromHistory += 1;
    else unrecovered += 1;
    return last ? newVersion(last, last.data, last.savedAt) : LOST;
  }

  for (const [id, { sealed, content, damage, refused }] of theirs) {
    if (!damage || damage === 'newer') continue;
    changes.push(...keepDamagedBytes(refused ?? sealed), { op: 'mend', id, content: content ?? lastVersionOf(id) });
  }
  const exists = hasIn(mine, theirs);
  for (const id of histories.keys()) if (!exists(id)) changes.push({ op: 'keep', id, content: lastVersionOf(id) });
  return { changes, notices: [...counted('from-history', fromHistory), ...counted('unrecovered', unrecovered)] };
}
