/** All that a page with a field needs. A field may have the focus already when this starts. */
import { serveFilling } from './filling.ts';
import { serveMenu } from './menu.ts';
import { serveNotices } from './notice.ts';
import { serveSteps } from './steps.ts';
import { watchSubmissions } from './submissions.ts';

serveFilling();
serveSteps();
serveMenu();
serveNotices();
watchSubmissions();
