import { Asterisk, Clock, CreditCard, IdCard, KeyRound, User } from 'lucide-react';
import type { MenuEntry } from '../../background/menu/source.ts';

const ICONS = { login: User, code: Clock, passkey: KeyRound, password: Asterisk, card: CreditCard, identity: IdCard };

interface Props<Entry> {
  entries: Entry[];
  onPick: (entry: Entry) => void;
}

export function EntryList<Entry extends MenuEntry>({ entries, onPick }: Props<Entry>) {
  return (
    <div className="entry-list">
      {entries.map((entry, index) => {
        const Icon = ICONS[entry.icon];
        return (
          <button
            key={index}
            type="button"
            onClick={() => {
              onPick(entry);
            }}
          >
            <Icon aria-hidden size={32} />
            <span>
              <b>{entry.title}</b> <small>{entry.detail}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}
