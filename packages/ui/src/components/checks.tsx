import { format } from 'date-fns';
import { Badge, type Tone } from './badge.tsx';

interface Source {
  name: string;
  url: string | null;
}

interface Check {
  name: string;
  title: string;
  reason: string | null;
  result: string | null;
  sources: readonly Source[];
  checkedAt: string | null;
}

export const formatTime = (time: string) => format(time, 'MMM dd, yyyy HH:mm');

/** Only an https address becomes a link. */
export function OutsideLink({ url, children }: { url: string | null | undefined; children: string }) {
  if (!url?.startsWith('https://')) return children;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Names and links each source, as their terms ask. */
export function Sources({ sources }: { sources: readonly Source[] }) {
  return sources.map(({ name, url }, index) => (
    <span key={name}>
      {index > 0 && ', '}
      <OutsideLink url={url}>{name}</OutsideLink>
    </span>
  ));
}

/** What each check said, who said it and when. One that did not run says why, and what it last said. */
export function CheckList({ checks }: { checks: readonly Check[] }) {
  return (
    <ul className="hf-checks" aria-label="Checks">
      {checks.map(({ name, title, reason, result, sources, checkedAt }) => (
        <li key={name}>
          <strong>{title}</strong>
          <div>
            <p>
              {reason === null ? (
                result
              ) : (
                <>
                  <Badge>Not checked</Badge> {reason}
                </>
              )}
            </p>
            {checkedAt && (
              <p className="hf-muted hf-small">
                {reason !== null && `Last result: ${result} `}
                <Sources sources={sources} /> · {formatTime(checkedAt)}
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

const SEVERITIES = new Map<string, [string, Tone]>([
  ['critical', ['Critical', 'danger']],
  ['high', ['High', 'danger']],
  ['medium', ['Medium', 'warning']],
  ['low', ['Low', 'good']],
]);

export function SeverityBadge({ severity }: { severity: string }) {
  const [word, tone] = SEVERITIES.get(severity) ?? ['Unknown', 'neutral'];
  return <Badge tone={tone}>{word}</Badge>;
}

interface Scan {
  state: string;
  step: string | null;
  done: number;
  total: number;
  nextAt: string | null;
}

export function ScanStatus({ scan: { state, step, done, total, nextAt } }: { scan: Scan }) {
  const running = `${step ?? 'Scanning'}…${total > 0 ? ` ${done} of ${total} done` : ''}`;
  return (
    <p className="hf-row hf-muted hf-small" role="status">
      {state !== 'idle' && <span className="hf-spinner" />}
      {state === 'idle'
        ? nextAt && `Next scan ${formatTime(nextAt)}`
        : state === 'waiting'
          ? 'Waiting its turn…'
          : running}
    </p>
  );
}
