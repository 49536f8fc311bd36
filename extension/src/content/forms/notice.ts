/** Keeps the card for notices in the corner of the top frame. The card itself asks what to say. */
import { tryCall } from '../../messaging/call.ts';
import { onCommands } from '../commands.ts';
import { type Box, createOverlay, type OverlayFrame } from '../overlay.ts';

/** The same for every notice, since a page can measure it. */
const SIZE = { width: 368, height: 224 };
const MARGIN = 12;
const CHECK_MS = 400;
/** A page that keeps removing the card is left alone. The popup has the same notice. */
const MAX_CARDS = 6;

let card: OverlayFrame | undefined;
let cardsMade = 0;
let timer: ReturnType<typeof setInterval> | undefined;

function corner(): Box {
  const pageWidth = visualViewport?.width ?? innerWidth;
  const width = Math.min(SIZE.width, pageWidth - 2 * MARGIN);
  return { left: pageWidth - width - MARGIN, top: MARGIN, width, height: SIZE.height };
}

/** A sign-in often ends with its dialog closing, or with the whole page being drawn again. */
function keepInPlace(): void {
  const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement;
  if (card?.isIn(parent) || cardsMade >= MAX_CARDS) return;
  cardsMade += 1;
  card?.remove();
  card = createOverlay('notice', 'Holdfast notice', parent);
  card.show(corner());
  void tryCall('notice.attach', { ticket: card.ticket });
}

function hide(): void {
  clearInterval(timer);
  card?.remove();
  [card, timer, cardsMade] = [undefined, undefined, 0];
}

export function serveNotices(): void {
  onCommands<'notice.toggle'>({
    'notice.toggle'({ isShown }) {
      if (!isShown) {
        hide();
        return;
      }
      timer ??= setInterval(keepInPlace, CHECK_MS);
      keepInPlace();
    },
  });
  addEventListener('resize', () => card?.move(corner()));
  addEventListener('pagehide', ({ isTrusted }) => {
    if (isTrusted) hide();
  });
}
