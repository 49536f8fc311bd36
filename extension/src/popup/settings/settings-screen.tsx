import { Notice } from '@holdfast/ui';
import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import { call, type CallResult } from '../../messaging/call.ts';
import { CLEAR_AFTER_SECONDS } from '../../messaging/clipboard.ts';
import { SignOutButton } from '../session/sign-out-button.tsx';
import { IconButton } from '../shared/icon-button.tsx';
import { Screen } from '../shared/screen.tsx';
import { SiteAccessWarning } from '../shared/site-access.tsx';
import { useToasts } from '../shared/toasts.tsx';
import { Toggle } from '../shared/toggle.tsx';
import { useCall } from '../use-call.ts';
import { AutoLock } from './auto-lock.tsx';
import { OfflineUnlock } from './offline-unlock.tsx';
import './settings.css';
import { Shortcuts, useShortcuts } from './shortcuts.tsx';

type Preferences = CallResult<'preferences.get'>;

function Filling({ stored }: { stored: Preferences }) {
  const [preferences, setPreferences] = useState(stored);
  const { fail } = useToasts();
  const bind = (name: 'showMenu' | 'submitAfterFill') => ({
    value: preferences[name],
    onChange(value: boolean) {
      call('preferences.set', { [name]: value }).then(() => {
        setPreferences((current) => ({ ...current, [name]: value }));
      }, fail);
    },
  });
  return (
    <section aria-label="Filling">
      <h2>Filling</h2>
      <Toggle label="Show a menu at sign-in fields" {...bind('showMenu')} />
      <Toggle label="Submit the form after filling" {...bind('submitAfterFill')} />
    </section>
  );
}

function NeverSaved({ sites }: { sites: string[] }) {
  const { confirm, fail } = useToasts();
  const heading = useRef<HTMLHeadingElement>(null);
  function remove(site: string): void {
    call('never-save.remove', { site }).then(() => {
      // The button that had the focus is going.
      heading.current?.focus();
      confirm(`Holdfast will offer to save on ${site}.`);
    }, fail);
  }
  return (
    <section aria-label="Never saved">
      <h2 ref={heading} tabIndex={-1}>
        Never saved
      </h2>
      {sites.length === 0 && (
        <p className="hf-muted hf-small">Sites where you choose “Never for this site” show here.</p>
      )}
      {sites.map((site) => (
        <p key={site} className="option">
          {site}
          <IconButton
            label={`Remove ${site}`}
            onClick={() => {
              remove(site);
            }}
          >
            <X size={16} />
          </IconButton>
        </p>
      ))}
    </section>
  );
}

export function SettingsScreen({
  server,
  username,
  onBack,
}: {
  server: string;
  username?: string;
  onBack: () => void;
}) {
  const preferences = useCall('preferences.get', undefined);
  const neverSaved = useCall('never-save.list', undefined, 'vault');
  const offline = useCall('session.isOfflineUnlockOn', undefined);
  const autoLock = useCall('session.autoLock', undefined);
  const commands = useShortcuts();
  const error = preferences.error ?? neverSaved.error ?? offline.error ?? autoLock.error;
  const isReady =
    [preferences, neverSaved, offline, autoLock].every(({ isLoading }) => !isLoading) && commands !== undefined;

  return (
    <Screen title="Settings" onBack={onBack}>
      <SiteAccessWarning />
      {error && <Notice tone="danger">{error.message}</Notice>}
      {isReady && (
        <div className="settings">
          <section aria-label="Account" className="settings-account">
            <div>
              <h2>{username}</h2>
              <p className="hf-muted hf-small">{new URL(server).host}</p>
            </div>
            <SignOutButton />
          </section>
          {preferences.data && <Filling stored={preferences.data} />}
          <Shortcuts commands={commands} />
          {neverSaved.data && <NeverSaved sites={neverSaved.data} />}
          <section aria-label="Unlocking">
            <h2>Unlocking</h2>
            {autoLock.data !== undefined && <AutoLock stored={autoLock.data} />}
            {offline.data !== undefined && <OfflineUnlock stored={offline.data} />}
          </section>
          <section aria-label="Clipboard">
            <h2>Clipboard</h2>
            <p className="hf-muted hf-small">
              It is cleared {CLEAR_AFTER_SECONDS} seconds after you copy here, or on locking. Holdfast cannot read it,
              so anything that you copy in that time goes too.
            </p>
          </section>
        </div>
      )}
    </Screen>
  );
}
