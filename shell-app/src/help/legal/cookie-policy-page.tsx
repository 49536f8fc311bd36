import { Badge, Button } from '@holdfast/ui';
import { openCookieSettings } from '../../cookies/cookie-settings.tsx';
import { type Kind, KINDS, storedAs } from '../../cookies/inventory.ts';
import type { Topic } from '../topics.tsx';
import { LegalPage } from './legal-page.tsx';

function StoredList({ kind }: { kind: Kind }) {
  const stored = storedAs(kind);
  if (stored.length === 0) return null;
  return (
    <ul className="help-stored">
      {stored.map(({ name, storageType, purpose, lifetime }) => (
        <li key={name}>
          <div className="hf-row">
            <code>{name}</code>
            <Badge>{storageType}</Badge>
          </div>
          <p>{purpose}</p>
          <p className="hf-muted hf-small">Kept: {lifetime}</p>
        </li>
      ))}
    </ul>
  );
}

const POINTS = [
  'There is one cookie, and it keeps you signed in.',
  'Only the saved theme is optional.',
  'There are no analytics, adverts or third-party scripts.',
];

const TOPICS: readonly Topic[] = [
  {
    title: 'What this covers',
    body: (
      <p>
        A site can keep data in your browser as cookies, which go to the server with each request, or in local storage,
        IndexedDB and a cache, which the browser does not send by itself. This page lists them all. No other site sets
        or reads any of it.
      </p>
    ),
  },
  ...KINDS.map((kind) => ({
    title: kind.label,
    body: (
      <>
        <p>{kind.summary}</p>
        <StoredList kind={kind} />
      </>
    ),
  })),
  {
    title: 'Changing your mind',
    body: (
      <>
        <p>
          Cookie Settings is at the foot of every page, and your choice applies to this browser only. You can also clear
          this site’s data in the browser. That signs you out and discards changes that have not been synced, and this
          browser then counts as a new device.
        </p>
        <Button onClick={openCookieSettings}>Change Your Choice</Button>
      </>
    ),
  },
  {
    title: 'Do Not Track',
    body: (
      <p>Holdfast does not act on do-not-track signals. They would change nothing, since nothing here tracks you.</p>
    ),
  },
];

export default function CookiePolicyPage() {
  const description = 'Everything that Holdfast keeps in your browser, why, and for how long.';
  return <LegalPage title="Cookie Policy" description={description} points={POINTS} topics={TOPICS} />;
}
