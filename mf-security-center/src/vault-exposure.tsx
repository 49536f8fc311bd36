import type { Check } from '@holdfast/contracts';
import {
  describeBreach,
  HEALTH_QUERY_KEY,
  type HealthItem,
  type HealthOverview,
  sentenceFor,
  useCatalogueCheck,
  useHealthOverview,
  usePlatform,
  useVaultQuery,
} from '@holdfast/platform';
import { Badge, Button, Loading, Panel, Row, Rows } from '@holdfast/ui';
import { CheckList } from '@holdfast/ui/controls';
import { Link, LinkButton } from '@holdfast/ui/router';
import { newerThan } from '@holdfast/vault-core/items';
import { Upsell } from './upsell.tsx';
import { counted } from './counted.ts';

const SHOWN = 5;
const PWNED = { name: 'Pwned Passwords', url: 'https://haveibeenpwned.com/Passwords' };

function pwnedCheck({ leakCheck: { host, consent, checked, total, checkedAt, failure } }: HealthOverview): Check {
  const progress = `${checked.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} passwords checked.`;
  const partial = checked < total ? (failure ?? progress) : null;
  const off =
    host === null
      ? 'This server allows no calls to outside services.'
      : 'It is asked only once you agree, in Password Health.';
  return {
    name: 'pwned',
    title: PWNED.name,
    reason: consent === 'given' ? partial : off,
    result: progress,
    sources: [PWNED],
    checkedAt,
  };
}

function LoginRow({ login: { summary, exposed, breach }, kind }: { login: HealthItem; kind: 'exposed' | 'breached' }) {
  const { vault, toast } = usePlatform();
  const doubtful = kind === 'breached' && breach?.isCertain === false ? breach : undefined;
  const complain = (error: unknown) => {
    toast({ title: 'Error', description: sentenceFor(error, 'That could not be saved.'), destructive: true });
  };
  const actions = (
    <>
      {doubtful && (
        <Button onClick={() => void vault.update(summary.id, newerThan(doubtful)).catch(complain)}>It’s Newer</Button>
      )}
      <LinkButton to={`/vault?edit=${summary.id}`}>Change Password</LinkButton>
    </>
  );
  const where =
    exposed?.source === 'common-passwords' ? 'on the bundled list of common passwords' : 'in Pwned Passwords';
  return (
    <Row
      title={summary.siteName || 'Untitled'}
      actions={actions}
      badges={
        doubtful ? (
          <Badge>Age Unknown</Badge>
        ) : (
          <Badge tone="danger">{kind === 'exposed' ? 'Exposed' : 'Site Breached'}</Badge>
        )
      }
    >
      <p>
        {kind === 'breached' && breach
          ? describeBreach(breach)
          : `Its password is ${where}, which attackers try first.`}
      </p>
      <p className="hf-muted hf-small">{summary.username}</p>
    </Row>
  );
}

function Logins({ kind }: { kind: 'exposed' | 'breached' }) {
  const { health } = usePlatform();
  const { data: page } = useVaultQuery([HEALTH_QUERY_KEY, 'exposure', kind], () => health.list({ kind }, 0, SHOWN));
  if (!page) return null;
  return (
    <>
      {page.items.map((login) => (
        <LoginRow key={login.summary.id} login={login} kind={kind} />
      ))}
      {page.total > SHOWN && (
        <li>
          <Link to={`/health?filter=${kind}`}>See all {page.total.toLocaleString('en-US')} in Password Health</Link>
        </li>
      )}
    </>
  );
}

function Findings({ overview }: { overview: HealthOverview }) {
  const { check, retry } = useCatalogueCheck(overview);
  const { all, exposed } = overview.counts;
  return (
    <>
      <div className="hf-panel-body">
        <p className="hf-muted">
          Matched in this browser, so nobody is told which sites you use.{' '}
          {all === 0
            ? 'Your vault has no passwords to check yet.'
            : `${exposed.toLocaleString('en-US')} of your ${counted(all, 'password')} ${exposed === 1 ? 'is' : 'are'} known to have leaked, counting the bundled list of common ones.`}
        </p>
        <CheckList checks={[check, pwnedCheck(overview)]} />
        {retry && (
          <div>
            <Button onClick={retry}>Retry</Button>
          </div>
        )}
      </div>
      <Rows>
        <Logins kind="exposed" />
        <Logins kind="breached" />
      </Rows>
    </>
  );
}

function Judged() {
  const overview = useHealthOverview();
  return overview ? <Findings overview={overview} /> : <Loading label="Opening your vault…" />;
}

export function VaultExposure() {
  const hasHealth = usePlatform().can('health');
  return (
    <Panel title="Your vault" actions={hasHealth && <Link to="/health">Password Health</Link>}>
      {hasHealth ? (
        <Judged />
      ) : (
        <Upsell feature="health">
          See which of your passwords have leaked, and which of your sites have been breached.
        </Upsell>
      )}
    </Panel>
  );
}
