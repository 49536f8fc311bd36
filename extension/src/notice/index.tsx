import { useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { ticket } from '../overlay/ticket.ts';
import { canTellVisibility, watchVisibility } from '../overlay/visibility.ts';
import { useCall } from '../popup/use-call.ts';
import { NoticeView } from './notice-view.tsx';
import './page.css';
import { NoticeContext, type Risk } from './use-answer.ts';

const isSeen = watchVisibility();

/** Where the browser can never say what is visible, an answer that only adds to the vault still takes one click. */
const accepts = (event: Event, risk: Risk) =>
  isSeen(event) || (event.isTrusted && (risk === 'none' || (risk === 'low' && !canTellVisibility)));

function CurrentNotice() {
  const { data } = useCall('notice.inCard', { ticket }, 'notice');
  // A notice that takes another's place must be seen for as long as a new one.
  useLayoutEffect(() => {
    dispatchEvent(new MessageEvent('message'));
  }, [data?.id]);
  return (
    data && (
      <NoticeContext.Provider key={data.id} value={{ ref: { id: data.id, ticket }, accepts }}>
        <NoticeView notice={data.notice} />
      </NoticeContext.Provider>
    )
  );
}

document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
createRoot(document.getElementById('root') ?? document.body).render(<CurrentNotice />);
