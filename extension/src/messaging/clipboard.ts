/** As in the web app. It is also the shortest time that Chromium allows an alarm. */
export const CLEAR_AFTER_SECONDS = 30;

/** The one message that the offscreen page takes. */
export const EMPTY_CLIPBOARD = 'empty-clipboard';
