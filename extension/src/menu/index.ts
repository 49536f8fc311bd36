import '@holdfast/ui/tokens.css';
import './menu.css';
import { overlaysShareProcess } from '../messaging/browser.ts';
import { call, type CallResult, tryCallTwice } from '../messaging/call.ts';
import { onNews } from '../messaging/news.ts';
import { ticket } from '../overlay/ticket.ts';
import { watchVisibility } from '../overlay/visibility.ts';
import { draw, moveFocus, type Row } from './view.ts';

type Contents = CallResult<'menu.entries'>;

const BUTTON_LABELS = { login: 'Fill a login', card: 'Fill a card', identity: 'Fill an identity' };

const wasSeen = watchVisibility();
let latest = 0;

function show(rows: Row[], hidden = 0, group: Contents['group'] = 'login'): void {
  const button = { label: `${BUTTON_LABELS[group]} with Holdfast`, onPick: send('menu.askInPopup') };
  draw({ button, rows, hidden, onExpand: send('menu.expand') });
  if (document.hasFocus()) moveFocus(0);
}

function showFailure(error: Error): void {
  // The whole message would not fit in a row.
  const detail = 'code' in error && error.code === 'no-form' ? 'Open Holdfast to copy it' : error.message;
  show([{ icon: 'search', title: 'Could not fill this in', detail, onPick: send('menu.search') }]);
}

function send(name: 'menu.askInPopup' | 'menu.search' | 'menu.expand' | 'menu.close') {
  return () => void call(name, { ticket }).catch(() => undefined);
}

function rowsOf({ isLocked, entries }: Contents): Row[] {
  if (overlaysShareProcess())
    return [
      { icon: 'login', title: 'Fill with Holdfast', detail: 'Choose in the toolbar', onPick: send('menu.askInPopup') },
    ];
  if (isLocked)
    return [{ icon: 'lock', title: 'Unlock Holdfast', detail: 'To fill this in', onPick: send('menu.askInPopup') }];
  const search =
    entries.length > 0
      ? { title: 'Search your vault' }
      : { title: 'Nothing saved for this site', detail: 'Search your vault' };
  return [
    ...entries.map(({ source, id: entryId, ...entry }) => ({
      ...entry,
      onPick(event: MouseEvent) {
        if (wasSeen(event)) call('menu.choose', { ticket, source, entryId }).catch(showFailure);
        else send('menu.askInPopup')();
      },
    })),
    { ...search, icon: 'search', onPick: send('menu.search') },
  ];
}

async function load(): Promise<void> {
  const turn = (latest += 1);
  // It is refused until the user gets to a field.
  const contents = await tryCallTwice('menu.entries', { ticket });
  if (turn === latest && contents) show(rowsOf(contents), contents.entries.length - 1, contents.group);
}

document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
// The field keeps the focus, or a dialog that traps it would close the menu under the click.
addEventListener('mousedown', (event) => {
  event.preventDefault();
});
addEventListener('focus', () => {
  moveFocus(0);
});
addEventListener('keydown', (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) moveFocus(step);
  else if (event.key === 'Escape' || event.key === 'Tab') send('menu.close')();
  else return;
  event.preventDefault();
});
onNews(`overlay:${ticket}`, () => void load());
// What it shows must not outlast a lock.
onNews('session', () => {
  show([]);
  void load();
});
void load();
