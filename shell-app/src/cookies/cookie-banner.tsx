import { Button } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { type Consent, consentAtom, EVERYTHING, NECESSARY_ONLY, saveConsent } from './consent.ts';
import './cookie-banner.css';
import { openCookieSettings } from './cookie-settings.tsx';

/** Other elements that are fixed to the bottom of the window sit above the banner, and need its height. */
function publishHeight(banner: HTMLElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    style.setProperty('--cookie-banner-height', `${banner.getBoundingClientRect().height}px`);
  });
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty('--cookie-banner-height');
  };
}

const choose = (consent: Consent) => () => {
  saveConsent(consent);
};

export function CookieBanner() {
  if (useAtomValue(consentAtom)) return null;
  return (
    <section ref={publishHeight} className="cookie-banner" aria-label="Cookie consent">
      <p>
        Holdfast stores what it needs to keep you signed in and, if you allow it, your theme. Nothing tracks you.{' '}
        <Link to="/cookie-policy">See what is stored</Link>
      </p>
      <div className="cookie-banner-choices">
        <Button onClick={openCookieSettings}>Customize</Button>
        <Button onClick={choose(NECESSARY_ONLY)}>Reject All</Button>
        <Button onClick={choose(EVERYTHING)}>Accept All</Button>
      </div>
    </section>
  );
}
