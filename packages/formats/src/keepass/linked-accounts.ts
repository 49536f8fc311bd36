/** An entry whose password is a reference is the same account as the entry that it points at. */
import { entryFinder, idOf, type Target } from './references.ts';

const PASSWORD_REFERENCE = /^\{REF:P@([TUPANIO]):([^{}]+)\}$/i;
const MAX_STEPS = 12;

/** For each entry that refers or is referred to, by its uuid, the id of the entry that holds the password itself. */
export function linkedAccounts(entries: Target[]): Map<string, string> {
  const find = entryFinder(entries);
  function pointedAt({ strings }: Target): Target | undefined {
    const password = strings.get('Password');
    const [, code, text = ''] = PASSWORD_REFERENCE.exec(password?.value ?? '') ?? [];
    return code && !password?.isLiteral ? find(code.toUpperCase(), text) : undefined;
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
