import { createContext, type SyntheticEvent, useContext, useState } from 'react';
import { call } from '../messaging/call.ts';
import type { NoticeRef } from '../messaging/notices.ts';

/** How much an answer could cost a user who was tricked into it. `none` is for one such as closing the notice. */
export type Risk = 'none' | 'low' | 'high';

export interface NoticeHost {
  ref: NoticeRef;
  /** Whether the user can be taken to have meant this click or key. */
  accepts: (event: Event, risk: Risk) => boolean;
}

export const NoticeContext = createContext<NoticeHost>({ ref: { id: '', ticket: '' }, accepts: () => false });

export function useAnswer() {
  const { ref, accepts } = useContext(NoticeContext);
  const [{ error, isBusy }, setState] = useState<{ error?: string; isBusy?: boolean }>({});

  /** Makes an event's handler. Where the event cannot be trusted, the notice is put in the popup instead. */
  const answer =
    (send: (ref: NoticeRef) => Promise<unknown>, risk: Risk = 'high') =>
    (event: SyntheticEvent) => {
      event.preventDefault();
      if (isBusy) return;
      setState({ isBusy: true });
      (accepts(event.nativeEvent, risk) ? send(ref) : call('notice.moveToPopup', ref)).then(
        () => {
          setState({});
        },
        (failure: unknown) => {
          setState({ error: (failure as Error).message });
        },
      );
    };

  return { ref, answer, error, dismiss: answer(() => call('notice.dismiss', ref), 'none') };
}
