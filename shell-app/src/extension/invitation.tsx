import { deviceRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { Puzzle } from 'lucide-react';
import { useState } from 'react';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';
import { type Browser, browserOf, isOffered } from './browsers.ts';
import { endInvitation, isInvitationOver } from './invited.ts';
import { useExtensionOffer } from './use-offer.ts';

function Invitation({ browser, onDismiss }: { browser: Browser; onDismiss: () => void }) {
  const { api } = usePlatform();
  const { data: offer } = useExtensionOffer();
  const { data: devices } = useQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'devices'],
    queryFn: () => api(deviceRoutes.listDevices, {}),
  });
  if (!offer || !devices || !isOffered(browser, offer)) return null;
  if (devices.some(({ deviceType }) => deviceType === 'extension')) return null;
  // It looks like a Notice, but is no news for a screen reader to announce.
  return (
    <aside className="hf-notice hf-tone-accent" aria-label="Browser extension">
      <Puzzle size={18} />
      <div className="hf-notice-text">
        <strong>Stop copying and pasting passwords</strong>
        The browser extension fills them on the right site, and saves new ones as you go.
      </div>
      <div className="hf-row">
        <LinkButton to="/extension">Get the extension</LinkButton>
        <Button type="text" onClick={onDismiss}>
          No thanks
        </Button>
      </div>
    </aside>
  );
}

/** Shown in a browser that can take the extension, until it is dismissed or the extension's page has been opened. */
export function ExtensionInvitation() {
  const [isOver, setOver] = useState(isInvitationOver);
  const browser = browserOf(navigator.userAgent);

  function dismiss() {
    endInvitation();
    setOver(true);
  }

  return isOver || !browser ? null : <Invitation browser={browser} onDismiss={dismiss} />;
}
