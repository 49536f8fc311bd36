import { Button, Notice } from '@holdfast/ui';
import { useEffect, useState } from 'react';
import { useToasts } from './toasts.tsx';

const ALL_SITES = { origins: chrome.runtime.getManifest().host_permissions as string[] };

/** Shown only if the browser has withheld access to sites, which users can do in its settings. */
export function SiteAccessWarning() {
  const [isGranted, setGranted] = useState(true);
  const { fail } = useToasts();
  useEffect(() => void chrome.permissions.contains(ALL_SITES).then(setGranted), []);

  if (isGranted) return null;
  return (
    <Notice
      tone="warning"
      title="Holdfast cannot reach every site"
      action={<Button onClick={() => void chrome.permissions.request(ALL_SITES).then(setGranted, fail)}>Allow</Button>}
    >
      Your browser has limited its access, which can stop it from filling, saving and syncing.
    </Notice>
  );
}
