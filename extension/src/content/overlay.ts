/**
 * Shows one of the extension's pages over a web page. The frame is in a closed shadow root, so the page cannot reach or
 * style it, and in the top layer, so it escapes its ancestors' clipping and opacity.
 */
import { renderedAncestors } from '@holdfast/autofill';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** `color-scheme` must be the same as in the frame's page, or the browser paints its background opaque. */
const FRAME_STYLE =
  'all:initial;position:fixed;border-radius:10px;box-shadow:0 4px 20px rgb(9 30 32/28%);color-scheme:light dark';

export interface OverlayFrame {
  /** The background must be told it before the frame can ask for anything. */
  ticket: string;
  /** False once the page has removed it. */
  isIn: (parent: Element) => boolean;
  /** Also brings it in front of whatever the page has shown since. */
  show: (box: Box) => void;
  move: (box: Box) => void;
  hide: () => void;
  focus: () => void;
  hasFocus: () => boolean;
  remove: () => void;
}

/** While a modal dialog is open, only what is inside it takes clicks. */
export function overlayParentOf(field: Element): Element {
  return renderedAncestors(field).find((element) => element.matches('dialog:modal')) ?? document.documentElement;
}

/** It loads at once, hidden. */
export function createOverlay(name: string, title: string, parent: Element = document.documentElement): OverlayFrame {
  // `randomUUID` is missing on plain http pages.
  const ticket = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'closed' });
  const frame = Object.assign(document.createElement('iframe'), {
    title,
    popover: 'manual',
    src: `${chrome.runtime.getURL(`${name}.html`)}#${ticket}`,
  });
  host.style.cssText = 'display:contents!important';
  frame.style.cssText = `${FRAME_STYLE};display:none`;
  root.append(frame);
  parent.append(host);

  let placed: Box | undefined;

  function move(box: Box): void {
    placed = box;
    // A page's `zoom` reaches even into the top layer, where it could shrink the frame to a dot.
    frame.style.zoom = '1';
    frame.style.zoom = String(1 / frame.currentCSSZoom);
    for (const side of ['left', 'top', 'width', 'height'] as const) frame.style[side] = `${box[side]}px`;
    frame.contentWindow?.postMessage('moved', '*');
  }

  function hide(): void {
    placed = undefined;
    if (frame.isConnected) frame.togglePopover(false);
    frame.style.display = 'none';
    frame.contentWindow?.postMessage('hidden', '*');
  }

  new ResizeObserver(() => {
    if (placed && Math.abs(frame.currentCSSZoom - 1) > 0.01) move(placed);
  }).observe(frame, { box: 'device-pixel-content-box' });

  return {
    ticket,
    isIn: (expected) => host.isConnected && host.parentNode === expected,
    show(box) {
      hide();
      frame.style.display = 'block';
      if (frame.isConnected) frame.showPopover();
      move(box);
    },
    move,
    hide,
    focus: () => {
      frame.focus();
    },
    hasFocus: () => root.activeElement === frame,
    remove: () => {
      host.remove();
    },
  };
}
