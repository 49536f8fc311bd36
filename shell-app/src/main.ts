import '@holdfast/ui/styles.css';
import './shell.css';
import { installContentPolicy } from './content-policy.ts';
import { watchConsent } from './cookies/consent.ts';
import mark from './mark.svg';
import { watchTheme } from './theme/theme.ts';

/** Plain DOM, because the app may be what failed to load. */
function explain(title: string, advice: string): void {
  const box = Object.assign(document.createElement('main'), { className: 'shell-stop' });
  box.append(
    Object.assign(document.createElement('h1'), { textContent: title }),
    Object.assign(document.createElement('p'), { textContent: advice }),
  );
  document.getElementById('root')?.replaceChildren(box);
}

installContentPolicy();
// Before the app is fetched, so that nothing is drawn in the wrong theme.
watchConsent();
watchTheme();
document.querySelector('link[rel=icon]')?.setAttribute('href', mark);

if (isSecureContext) {
  import('./bootstrap.tsx').catch(() => {
    explain(
      'Holdfast could not load',
      'Part of the app is missing or failed its integrity check. Reload the page to try again.',
    );
  });
} else {
  explain(
    'Holdfast needs a secure connection',
    'Browsers offer encryption only to pages served over HTTPS or from localhost. Open the https:// address, or ' +
      'http://localhost on the server itself. If you run this server, put it behind HTTPS and set PUBLIC_URL.',
  );
}
