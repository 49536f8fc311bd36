import '@holdfast/ui/styles.css';
import './shell.css';
import { installContentPolicy } from './content-policy.ts';
import { watchConsent } from './cookies/consent.ts';
import mark from './mark.svg';
import { startThreadEarly } from './session/worker-thread.ts';
import { watchTheme } from './theme/theme.ts';

/** Plain DOM, because the app may be what failed to load. */
function explain(title: string, ...advice: string[]): void {
  const box = Object.assign(document.createElement('main'), { className: 'shell-stop' });
  box.append(
    Object.assign(document.createElement('h1'), { textContent: title }),
    ...advice.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
  document.getElementById('root')?.replaceChildren(box);
}

installContentPolicy();
// Before the app is fetched, so that nothing is drawn in the wrong theme.
watchConsent();
watchTheme();
document.querySelector('link[rel=icon]')?.setAttribute('href', mark);

if (isSecureContext) {
  startThreadEarly();
  import('./bootstrap.tsx').catch(() => {
    explain(
      'Holdfast could not load',
      'Part of the app is missing or failed its integrity check. Reload the page to try again.',
    );
  });
} else {
  explain(
    'Holdfast needs a secure connection',
    'Browsers offer encryption only to pages served over HTTPS or from localhost. If you were given an https:// address, open that.',
    'If you run this server at home, start it with “holdfast start --lan”, or in a clone with “npm start -- --lan”. Then reload this page, and it will help you set up this device.',
    'If the server has a domain, give it a certificate or a proxy, as docs/operator/https.md shows.',
  );
}
