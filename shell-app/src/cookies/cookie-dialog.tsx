import { Badge, Button, Tabs } from '@holdfast/ui';
import { Switch } from '@holdfast/ui/controls';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { Link } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { type Consent, consentAtom, NECESSARY_ONLY, saveConsent } from './consent.ts';
import './cookie-dialog.css';
import { type Kind, KINDS, storedAs } from './inventory.ts';

function KindPane({ kind, isOn, onChange }: { kind: Kind; isOn: boolean; onChange: (isOn: boolean) => void }) {
  const stored = storedAs(kind);
  const isEssential = kind.flag === 'necessary';
  return (
    <div className="cookie-kind">
      <div className="hf-row">
        <strong>{kind.label} cookies</strong>
        {isEssential && <Badge tone="accent">Always on</Badge>}
        {stored.length === 0 && <Badge>Not used</Badge>}
        <Switch aria-label={`${kind.label} cookies`} checked={isOn} disabled={isEssential} onChange={onChange} />
      </div>
      <p className="hf-muted">{kind.summary}</p>
      {stored.length > 0 && (
        <ul className="hf-row" aria-label="What is stored">
          {stored.map(({ name }) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function CookieDialog({ onClose }: { onClose: () => void }) {
  // Only what was switched here, so that the rest still follows another tab.
  const [changes, setChanges] = useState<Partial<Consent>>({});
  const draft = { ...(useAtomValue(consentAtom) ?? NECESSARY_ONLY), ...changes };

  const save = (consent: Consent) => () => {
    saveConsent(consent);
    onClose();
  };

  const items = KINDS.map((kind) => {
    const change = (isOn: boolean) => {
      setChanges({ ...changes, [kind.flag]: isOn });
    };
    return {
      key: kind.flag,
      label: kind.label,
      children: <KindPane kind={kind} isOn={draft[kind.flag]} onChange={change} />,
    };
  });

  return (
    <Dialog title="Cookie Settings" onClose={onClose}>
      <p className="hf-muted">
        Choose what Holdfast may keep in this browser. The{' '}
        <Link to="/cookie-policy" onClick={onClose}>
          Cookie Policy
        </Link>{' '}
        explains each entry.
      </p>
      <Tabs className="cookie-tabs" items={items} />
      <DialogActions>
        <Button onClick={save(NECESSARY_ONLY)}>Accept Necessary Only</Button>
        <Button type="primary" onClick={save(draft)}>
          Save Preferences
        </Button>
      </DialogActions>
    </Dialog>
  );
}
