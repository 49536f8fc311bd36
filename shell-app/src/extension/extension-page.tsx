import { Notice, Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { useEffect } from 'react';
import { Card } from '../help/card.tsx';
import { HelpPage } from '../help/help-page.tsx';
import { QueryResult } from '../settings/query-result.tsx';
import { BrowserSteps } from './browser-steps.tsx';
import { type Browser, browserOf, BROWSERS } from './browsers.ts';
import { endInvitation } from './invited.ts';
import { useExtensionOffer } from './use-offer.ts';

const ASIDE = (
  <>
    <Card title="What it does">
      <ul>
        <li>Fills logins, one-time codes, cards and addresses when you ask.</li>
        <li>Offers a login only on its own site, so a look-alike gets nothing.</li>
        <li>Saves new and changed passwords, and suggests strong ones.</li>
        <li>Creates passkeys, and signs in with them.</li>
      </ul>
      <p>It works on every plan, and does not count as your one device. Saving needs a plan that can edit.</p>
    </Card>
    <Card title="Phones and Safari">
      <p>
        There is no extension for phones, tablets or Safari. Use Holdfast in the browser there, and copy what you need.
        Passkeys in your vault work only through the extension.
      </p>
    </Card>
  </>
);

export default function ExtensionPage() {
  const query = useExtensionOffer();
  const own = browserOf(navigator.userAgent);
  const browsers = (Object.keys(BROWSERS) as Browser[]).sort((a, b) => Number(b === own) - Number(a === own));
  const [tab, setTab] = useTabParam([own ?? 'chrome', ...browsers]);
  useEffect(endInvitation, []);

  return (
    <HelpPage title="Browser Extension" description="Sign in to sites without copying and pasting." aside={ASIDE}>
      <div className="hf-stack">
        {!own && (
          <Notice tone="neutral" title="The extension does not run in this browser">
            Open this page in Chrome, Edge or Firefox on a computer.
          </Notice>
        )}
        <div className="hf-panel help-sheet help-tabs">
          <QueryResult query={query}>
            {(offer) => (
              <Tabs
                activeKey={tab}
                onChange={setTab}
                destroyOnHidden
                items={browsers.map((browser) => ({
                  key: browser,
                  label: BROWSERS[browser].name,
                  children: <BrowserSteps browser={browser} offer={offer} />,
                }))}
              />
            )}
          </QueryResult>
        </div>
      </div>
    </HelpPage>
  );
}
