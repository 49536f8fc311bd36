import { formatNumber } from '@holdfast/humanize';
import { type LeakCheck, useAction, usePlatform } from '@holdfast/platform';
import { Badge, Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { formatTime } from '../../shared/format.ts';
import { QUICK_EDIT } from '../../shared/edit-options.ts';

function describe({ host, consent, checking, checked, total, checkedAt, failure }: LeakCheck): string {
  const [done, all] = [formatNumber(checked), formatNumber(total)];
  if (host === null) return 'This server allows no calls to outside services.';
  if (consent === 'lapsed') return `The address has changed to ${host}, so your earlier agreement no longer holds.`;
  if (consent === 'none') return 'It can tell you which passwords have appeared in data breaches.';
  if (total === 0) return `There are no passwords to check at ${host}.`;
  if (checked === total)
    return `${all} of ${all} checked at ${host}${checkedAt ? `, the earliest on ${formatTime(checkedAt)}` : ''}.`;
  if (failure) return `${done} of ${all} checked at ${host}. ${failure}`;
  return `${done} of ${all} checked at ${host}${checking ? ' so far' : ''}.`;
}

/** The progress of the check for leaked passwords, and the user's consent to it. */
export function LeakCheckPanel({ check }: { check: LeakCheck }) {
  const { health } = usePlatform();
  const { run } = useAction(QUICK_EDIT);
  const [isAsking, setAsking] = useState(false);
  const { host, consent, checking, checked, total, failure } = check;
  const isOn = consent === 'given';
  const ask = (next: boolean) => () => {
    setAsking(next);
  };

  return (
    <section className="health-check" aria-label="Pwned Passwords">
      <div>
        <div className="hf-row">
          <h2>Pwned Passwords</h2>
          {isOn && total > 0 && checked === total ? (
            <Badge tone="accent">Checked</Badge>
          ) : (
            <Badge>{isOn && checking && !failure ? 'Checking' : 'Not checked'}</Badge>
          )}
        </div>
        <p role="status">{describe(check)}</p>
        <p className="hf-muted hf-small">The most common leaked passwords are always spotted, without asking anyone.</p>
      </div>
      <div className="hf-row">
        {isOn && failure && checked < total && <Button onClick={() => void health.checkNow()}>Try Again</Button>}
        {isOn && <Button onClick={() => void run(() => health.setConsent(null))}>Turn Off</Button>}
        {!isOn && host !== null && <Button onClick={ask(true)}>Check for Leaks…</Button>}
      </div>
      {isAsking && (
        <ConfirmDialog
          title="Check with Pwned Passwords?"
          confirmLabel="Agree and Check"
          onConfirm={() => void run(() => health.setConsent(host), { onSettled: ask(false) })}
          onClose={ask(false)}
        >
          <p>
            Your passwords are never sent. For each one, your browser sends <strong>{host}</strong> a short code that
            hundreds of other passwords share: the first five characters of its SHA-1 hash.
          </p>
          <p>
            That host also sees your network address. Each of your devices will check new passwords, and all of them
            every 30 days, until you turn this off.
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}
