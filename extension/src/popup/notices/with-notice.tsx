import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NoticeView } from '../../notice/notice-view.tsx';
import { NoticeContext } from '../../notice/use-answer.ts';
import { useCall } from '../use-call.ts';
import './with-notice.css';

/** The second half of a double click on the card must not answer here. */
const ARMING_MS = 500;

const accepts = () => true;

function Armed({ children }: { children: ReactNode }) {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  return (
    <fieldset className="popup-notice" disabled={!isArmed}>
      {children}
    </fieldset>
  );
}

/** Puts the tab's notice above its children. A popup that was opened for the notice shows only that, and then closes. */
export function WithNotice({ tabId, children }: { tabId: number; children: ReactNode }) {
  const { data, isLoading } = useCall('notice.inPopup', { tabId }, 'notice');
  const isForNotice = useRef(false);
  useEffect(() => {
    if (data?.isInPopup) isForNotice.current = true;
    else if (!data && isForNotice.current) window.close();
  }, [data]);

  if (isLoading) return null;
  return (
    <>
      {data && (
        <NoticeContext.Provider key={data.id} value={{ ref: { id: data.id, ticket: '' }, accepts }}>
          <Armed>
            <NoticeView notice={data.notice} />
          </Armed>
        </NoticeContext.Provider>
      )}
      {!data?.isInPopup && children}
    </>
  );
}
