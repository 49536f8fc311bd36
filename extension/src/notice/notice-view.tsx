import type { Notice } from '../messaging/notices.ts';
import { AdviceView } from './advice-view.tsx';
import { SaveView } from './save-view.tsx';
import { SavedView } from './saved-view.tsx';

/** The card and the popup both draw this. Each view is a `Card`, whose buttons go through `useAnswer`. */
export function NoticeView({ notice }: { notice: Notice }) {
  switch (notice.kind) {
    case 'advice':
      return <AdviceView notice={notice} />;
    case 'save':
      return <SaveView notice={notice} />;
    case 'saved':
      return <SavedView notice={notice} />;
  }
}
