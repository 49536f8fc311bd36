/**
 * An overlay is one of the extension's own pages, in a frame inside a web page. Its content script makes up a ticket,
 * registers it, and puts it in the frame's address. So the overlay speaks for that script's document, and a copy of
 * it that a page has embedded speaks for none.
 */
import * as z from 'zod';
import type { Frame } from '../messaging/messages.ts';
import { announce } from '../messaging/news.ts';
import { type Handler, isOwnPage, refused } from './router.ts';
import { storedByTab } from './stored.ts';

export const ticketSchema = z.string().regex(/^[\da-f]{32}$/);

export interface Overlay<Data> {
  ticket: string;
  frame: Frame;
  data: Data;
}

/** For the page `NAME.html`. A tab has one of each at a time. */
export function defineOverlay<Data>(name: string) {
  const overlays = storedByTab<Overlay<Data>>(`overlay-${name}`);
  return {
    async register(overlay: Overlay<Data>): Promise<void> {
      await overlays.set(overlay.frame.tabId, overlay);
      announce(`overlay:${overlay.ticket}`, overlay.frame.tabId);
    },

    /** Has the tab's overlay ask again for what it shows. */
    async refresh(tabId: number): Promise<void> {
      const overlay = await overlays.get(tabId);
      if (overlay) announce(`overlay:${overlay.ticket}`, tabId);
    },

    /** A call from the overlay. The page cannot read the frame, but can try to hide it: see `overlay/visibility.ts`. */
    handle<Result, Input extends { ticket: string } = { ticket: string }>(
      run: (overlay: Overlay<Data>, input: Input) => Result | Promise<Result>,
    ): Handler<Input, Promise<Result>> {
      return {
        async run(input, sender) {
          const overlay = isOwnPage(sender, name) ? await overlays.get(sender.tab?.id ?? -1) : undefined;
          if (overlay === undefined) throw refused();
          if (overlay.ticket !== input.ticket) throw refused();
          return run(overlay, input);
        },
      };
    },
  };
}
