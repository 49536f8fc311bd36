import { useCopy } from '@holdfast/platform';
import { Input } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import { useNavigate } from '@holdfast/ui/router';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, useId, useState } from 'react';
import { useDestinations } from '../remotes/use-destinations.ts';
import { ActionBar } from './action-bar.tsx';
import { actionFor, type Intent, intentOf } from './actions.ts';
import { RowList } from './row-list.tsx';
import { nameOf, type Row } from './rows.ts';
import { useRows } from './use-rows.ts';
import './palette.css';

export interface LastUsed {
  id: string;
  at: number;
}

const MINUTE = 60_000;
const MISSING = { secret: 'password', username: 'username', code: 'one-time code', site: 'address', item: 'page' };

function describeAge(ms: number): string {
  if (ms < MINUTE) return 'Used just now';
  const words = new Intl.RelativeTimeFormat('en');
  const minutes = Math.floor(ms / MINUTE);
  return `Used ${minutes < 60 ? words.format(-minutes, 'minute') : words.format(-Math.floor(minutes / 60), 'hour')}`;
}

function entryToCopy(row: Row | undefined, intent: Intent) {
  const action = row?.item && actionFor(row.item, intent);
  return row?.item && action?.kind === 'copy' ? { id: row.item.id, key: action.key, label: action.label } : undefined;
}

/** With a mouse, the keys go on working after a click. On a phone, a tap puts the keyboard away. */
function keepFocus(event: MouseEvent) {
  if (matchMedia('(pointer: fine)').matches) event.preventDefault();
}

interface Props {
  lastUsed: LastUsed | undefined;
  onUse: (id: string) => void;
  onClose: () => void;
}

export function Finder({ lastUsed, onUse, onClose }: Props) {
  // As it was on opening, so that no row moves under the pointer.
  const [last] = useState(() => lastUsed && { id: lastUsed.id, note: describeAge(Date.now() - lastUsed.at) });
  const { search, shown, isBehind, active, pick, type, move, awaitActive } = useRows(last?.id);
  const [refusal, setRefusal] = useState<string>();
  const { copyEntry } = useCopy();
  const navigate = useNavigate();
  const addressOf = useDestinations();
  const listId = useId();
  const rows = shown?.rows ?? [];
  // While the rows catch up, the buttons stay in view so that they do not blink at each letter.
  const withActions = (isBehind ? rows[0] : active)?.item;

  function goTo(path: string) {
    onClose();
    void navigate(path);
  }

  /** All of an action but its copy. Returns whether the item has that action. */
  function act(row: Row | undefined, intent: Intent): boolean {
    if (row?.page) goTo(row.page.path);
    if (!row?.item) return false;
    const [action, itemAddress] = [actionFor(row.item, intent), addressOf('item', row.item.id)];
    if (action?.kind === 'item' && !itemAddress) {
      setRefusal('The page that shows items is unavailable.');
      return false;
    }
    setRefusal(action ? undefined : `${nameOf(row.item)} has no ${MISSING[intent]}.`);
    if (action) onUse(row.item.id);
    if (action?.kind === 'item' && itemAddress) goTo(itemAddress);
    if (action?.kind === 'site') open(action.address, '_blank', 'noopener,noreferrer');
    return action !== undefined;
  }

  function actNow(row: Row | undefined, intent: Intent): boolean {
    const entry = entryToCopy(row, intent);
    if (entry) copyEntry(Promise.resolve(entry));
    return act(row, intent);
  }

  /** Someone who types fast presses Enter before the rows have come. The copy must start within that key press. */
  async function actOnceFound(intent: Intent) {
    const row = awaitActive();
    if (intent !== 'site' && intent !== 'item') copyEntry(row.then((found) => entryToCopy(found, intent)));
    if (act(await row.catch(() => undefined), intent)) onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    setRefusal(undefined);
    if (step) move(step);
    else if (isBehind) void actOnceFound(intentOf(event));
    else if (actNow(active, intentOf(event))) onClose();
  }

  function onRowClick(row: Row) {
    setRefusal(undefined);
    if (row.page || row === active) act(row, 'item');
    else pick(row);
  }

  return (
    <Dialog title="Find an item" onClose={onClose}>
      <Input
        autoFocus
        role="combobox"
        aria-label="Find an item"
        aria-expanded={rows.length > 0}
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${rows.indexOf(active)}`}
        placeholder="Name, site or username"
        prefix={<Search size={16} className="hf-muted" />}
        value={search}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setRefusal(undefined);
          type(target.value);
        }}
      />
      <div className="palette-results" onMouseDown={keepFocus}>
        <RowList
          id={listId}
          rows={rows}
          active={active}
          isBehind={isBehind}
          last={shown?.search.trim() ? undefined : last}
          onClick={onRowClick}
        />
        <p className="palette-status" role="status">
          {refusal ??
            (shown && rows.length === 0 && (shown.search.trim() ? 'Nothing matches.' : 'Your vault is empty.'))}
        </p>
        <div className="palette-footer" inert={isBehind}>
          {/* A click leaves the palette open, for the next value of the same login. */}
          {withActions && <ActionBar item={withActions} onAct={(intent) => actNow(active, intent)} />}
        </div>
      </div>
    </Dialog>
  );
}
