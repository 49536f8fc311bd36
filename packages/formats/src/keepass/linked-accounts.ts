/** An entry whose password is a reference is the same account as the entry that it points at. */
import { idOf, type Target } from './references.ts';

const PASSWORD_REFERENCE = /^\{REF:P@([TUPANIO]:[^{}]+)\}$/i;
const MAX_STEPS = 12;

/** For each entry that refers or is referred to, by its uuid, the id of the entry that holds the password itself. */
export function linkedAccounts(entries: Target[], resolve: (value: string) => string): Map<string, string> {
  const byId = new Map(entries.map((entry) => [idOf(entry), entry]));
  function pointedAt({ strings }: Target): Target | undefined {
    const [, search] = PASSWORD_REFERENCE.exec(strings.get('Password')?.value ?? '') ?? [];
    return search ? byId.get(resolve(`{REF:I@${search}}`)) : undefined;
  }

  const links = new Map<string, string>();
  for (const entry of entries) {
    let holder = entry;
    for (let step = 0; step < MAX_STEPS; step += 1) holder = pointedAt(holder) ?? holder;
    const id = holder !== entry && idOf(entry) && idOf(holder);
    if (id) links.set(entry.uuid, id).set(holder.uuid, id);
  }
  return links;
}
