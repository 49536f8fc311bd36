import type { Notice } from '../messaging/notices.ts';
import { SavedView } from './saved-view.tsx';

/** The card and the popup both draw this. Each view is a `Card`, whose buttons go through `useAnswer`. */
export function NoticeView({ notice }: { notice: Notice }) {
  switch (notice.kind) {
    case 'saved':
      return <SavedView notice={notice} />;
  }
}
