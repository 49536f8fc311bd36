/** All that a page with a field needs. A field may have the focus already when this starts. */
import { serveNotices } from './notice.ts';

serveNotices();
