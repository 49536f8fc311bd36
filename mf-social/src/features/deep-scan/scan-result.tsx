import type { ArchiveFinding, ArchiveReport, ArchiveTopic } from '@holdfast/contracts';
import { ARCHIVE_TITLES } from '@holdfast/security-core';
import type { ArchiveScan } from '@holdfast/social-archives';
import { Badge } from '@holdfast/ui';
import { SeverityBadge } from '@holdfast/ui/controls';
import type { ReactNode } from 'react';

type Topic = ArchiveReport['topics'][number];

const NEXT_STEPS: Record<ArchiveTopic, string> = {
  'two-factor': 'Turn it on, so that a stolen password is not enough to get in.',
  'connected-apps': 'Remove any that you no longer use.',
  'sign-ins': 'If that was not you, change the password and sign out everywhere.',
  'contact-changes': 'If that was not you, undo it and change the password.',
  'public-profile': 'Make it private, unless you mean it to be public.',
};

function Group({ title, topics, children }: { title: string; topics: Topic[]; children: (topic: Topic) => ReactNode }) {
  if (topics.length === 0) return null;
  return (
    <section className="deep-scan-group" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {topics.map((topic) => (
          <li key={topic.topic}>{children(topic)}</li>
        ))}
      </ul>
    </section>
  );
}

function Finding({ finding, detail }: { finding: ArchiveFinding; detail: string | undefined }) {
  return (
    <div className="deep-scan-finding">
      <SeverityBadge severity={finding.severity} />
      <div>
        <p>{finding.evidence}</p>
        {detail && <p className="hf-muted hf-small">{detail} (shown only here)</p>}
      </div>
    </div>
  );
}

export function ScanResult({ scan: { report, details } }: { scan: ArchiveScan }) {
  const { topics } = report;
  return (
    <>
      <Group title="Needs a look" topics={topics.filter(({ findings }) => findings.length > 0)}>
        {({ topic, summary, findings }) => (
          <>
            <strong>{ARCHIVE_TITLES[topic]}</strong>
            {findings.map((finding) => (
              <Finding key={finding.key} finding={finding} detail={details[finding.key]} />
            ))}
            <p className="hf-muted hf-small">
              {summary !== findings[0]?.evidence && `${summary} `}
              {NEXT_STEPS[topic]}
            </p>
          </>
        )}
      </Group>
      <Group title="Looked fine" topics={topics.filter(({ isTold, findings }) => isTold && findings.length === 0)}>
        {({ topic, summary }) => (
          <>
            <strong>{ARCHIVE_TITLES[topic]}</strong>
            <p className="hf-muted">{summary}</p>
          </>
        )}
      </Group>
      <Group title="Could not tell" topics={topics.filter(({ isTold }) => !isTold)}>
        {({ topic, summary }) => (
          <>
            <div className="hf-row">
              <strong>{ARCHIVE_TITLES[topic]}</strong>
              <Badge>Not checked</Badge>
            </div>
            <p className="hf-muted">{summary}</p>
          </>
        )}
      </Group>
    </>
  );
}
