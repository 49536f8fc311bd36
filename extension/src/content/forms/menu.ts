/** Puts the menu at the field that has the focus. It shows for the same fields whatever the vault holds. */
import { type Form, isFillable } from '@holdfast/autofill';
import { tryCall, tryCallTwice } from '../../messaging/call.ts';
import type { FieldDescription } from '../../messaging/messages.ts';
import { groupOf } from '../../messaging/roles.ts';
import { onCommands } from '../commands.ts';
import { listen } from '../listen.ts';
import { createOverlay, type OverlayFrame, overlayParentOf } from '../overlay.ts';
import { focusedElement } from '../shadow-roots.ts';
import { formAround, rememberField } from './current-form.ts';
import { describeField } from './describe-field.ts';
import { hasRoomForRow, menuBox, type MenuShape } from './menu-box.ts';

/** A dialog may still be fading in when its field gets the focus. */
const [LOOK_AGAIN_MS, MAX_LOOKS] = [250, 8];

let overlay: OverlayFrame | undefined;
let shown: { field: HTMLElement; shape: MenuShape; boxJson?: string } | undefined;
/** Rises whenever the menu is closed, so that an opening that is still under way gives up. */
let turn = 0;
let isSuppressed = false;

const viewSize = () => ({ width: innerWidth, height: innerHeight });

function overlayIn(parent: Element): OverlayFrame {
  if (overlay?.isIn(parent)) return overlay;
  overlay?.remove();
  return (overlay = createOverlay('menu', 'Holdfast menu', parent));
}

function shapeFor(field: Element, description: FieldDescription, form: Form): MenuShape | undefined {
  const group = groupOf(description);
  if (group === 'login') {
    // Someone who is signing up has no login to choose yet.
    if (form.kind === 'sign-up' && description.role !== 'new-password') return undefined;
    return hasRoomForRow(field.getBoundingClientRect(), viewSize()) ? 'row' : 'button';
  }
  // Not for a lone field, such as a newsletter's.
  return field.matches('input') && (group === 'card' || form.fields.size > 1) ? 'button' : undefined;
}

function close(): void {
  turn += 1;
  shown = undefined;
  overlay?.hide();
}

/** Each frame while the menu shows, since nothing reports that a field has moved. */
function follow(menu: NonNullable<typeof shown>): void {
  if (menu !== shown) return;
  const rectangle = menu.field.getBoundingClientRect();
  if (rectangle.width === 0 || rectangle.bottom < 0 || rectangle.top > innerHeight) {
    close();
    return;
  }
  const box = menuBox(rectangle, menu.shape, viewSize(), getComputedStyle(menu.field).direction === 'rtl');
  const boxJson = JSON.stringify(box);
  if (menu.boxJson === undefined) overlay?.show(box);
  else if (menu.boxJson !== boxJson) overlay?.move(box);
  menu.boxJson = boxJson;
  requestAnimationFrame(() => {
    follow(menu);
  });
}

async function openAtFocus(looksLeft = MAX_LOOKS): Promise<void> {
  const field = focusedElement();
  if (isSuppressed || overlay?.hasFocus() || field === shown?.field) return;
  close();
  const started = turn;
  // The browser does not say where a `blob:` frame is, so nothing can be filled there.
  if (!field?.matches('input, select, textarea') || location.protocol === 'blob:') return;
  rememberField(field);
  if (!isFillable(field)) {
    if (looksLeft > 0) setTimeout(() => started === turn && void openAtFocus(looksLeft - 1), LOOK_AGAIN_MS);
    return;
  }
  const form = formAround(field);
  const description = form && describeField(field, form);
  const shape = description && shapeFor(field, description, form);
  if (!shape) return;
  const { ticket } = overlayIn(overlayParentOf(field));
  const isWanted = await tryCallTwice('menu.open', { ticket, field: description });
  if (isWanted && started === turn) follow((shown = { field, shape }));
}

/** Filling moves the focus from field to field. */
export async function withoutMenu<Result>(work: () => Promise<Result>, bringsBack?: (result: Result) => boolean) {
  const before = shown;
  close();
  isSuppressed = true;
  const result = await work().finally(() => (isSuppressed = false));
  if (before && bringsBack?.(result)) {
    follow((shown = { field: before.field, shape: before.shape }));
    before.field.focus({ preventScroll: true });
  }
  return result;
}

function expand(): void {
  if (shown?.shape !== 'row') return;
  shown.shape = 'expanded';
  overlay?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (!event.isTrusted || !shown || shown.shape === 'button' || event.isComposing) return;
  if (event.key !== 'ArrowDown' && event.key !== 'Escape') return;
  // The page would otherwise close its dialog too.
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.key === 'Escape') close();
  else expand();
}

function closeUnlessInMenu(): void {
  // The next element has the focus only after this event.
  setTimeout(() => {
    if (shown && !overlay?.hasFocus() && focusedElement() !== shown.field) close();
  });
}

/** Loads the menu, and has the vault opened, before the user gets to the field. */
async function prepare(): Promise<void> {
  if (!document.querySelector('input[type=password], input[autocomplete~=username]')) return;
  if ((await tryCall('menu.prepare', {})) && !overlay) overlayIn(document.documentElement);
}

export function serveMenu(): void {
  onCommands({
    'menu.resize'({ size }) {
      if (size === 'expanded') {
        expand();
        return;
      }
      const field = overlay?.hasFocus() ? shown?.field : undefined;
      void withoutMenu(async () => field?.focus());
    },
  });
  listen('focusin', () => void openAtFocus());
  // A click brings back a menu that was closed. The focus moves within a shadow root without an event out here.
  listen('click', ({ isTrusted }) => isTrusted && void openAtFocus());
  listen('keyup', ({ key }) => key === 'Tab' && void openAtFocus());
  listen('focusout', closeUnlessInMenu);
  listen('keydown', onKey);
  listen('input', ({ isTrusted }) => {
    if (isTrusted) close();
  });
  listen('pagehide', close);
  void openAtFocus();
  // Not while the page is starting, when its framework may expect to find only its own elements.
  if (document.readyState === 'complete') void prepare();
  else addEventListener('load', () => void prepare());
}
