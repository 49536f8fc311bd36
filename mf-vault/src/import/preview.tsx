import { type ImportPreview, type ImportRow, type MergeKind, usePlatform, useSingleFlight } from '@holdfast/platform';
import { Badge, Button, Notice, Panel, Row, Rows, Tabs } from '@holdfast/ui';
import { ITEM_TYPES } from '@holdfast/vault-core/items';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { formatCount } from '../format.ts';
import { Pager } from '../list/pager.tsx';
import { useAttempt } from '../use-attempt.ts';
import { MergeChoices } from './merge-choices.tsx';

const PAGE_SIZE = 25;
const STATUSES = [
  ['new', 'New'],
  ['merged', 'Merged'],
  ['duplicate', 'Duplicates'],
  ['skipped', 'Skipped'],
] as const;
const TYPE_NAMES = new Map<string | null, string>(Object.entries(ITEM_TYPES));

function RowList({ status, total }: { status: ImportRow['status']; total: number }) {
  const { imports } = usePlatform();
  const [page, setPage] = useState(1);
  const { data = [] } = useQuery({
    queryKey: ['import-rows', useId(), page],
    queryFn: () => imports.rows(status, (page - 1) * PAGE_SIZE, PAGE_SIZE),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (total === 0) return <p className="hf-panel-body hf-muted">None.</p>;
  return (
    <>
      <Rows>
        {data.map(({ where, name, username, type, note, offer }, index) => (
          <Row
            key={index}
            title={<bdi>{name.trim() || 'Untitled'}</bdi>}
            badges={type && type !== 'login' && <Badge>{TYPE_NAMES.get(type) ?? 'Other'}</Badge>}
            actions={<span className="hf-muted hf-small">{where}</span>}
          >
            <p className="hf-muted">{[...new Set([username, note, offer?.note])].filter(Boolean).join(' · ')}</p>
          </Row>
        ))}
      </Rows>
      {total > PAGE_SIZE && (
        <div className="hf-panel-body import-foot">
          <Pager page={page} pages={Math.ceil(total / PAGE_SIZE)} onChange={setPage} />
        </div>
      )}
    </>
  );
}

function Remarks({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning" title={title}>
      <ul className="import-remarks" tabIndex={0} aria-label={title}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

interface Props {
  filename: string;
  preview: ImportPreview;
  onImport: () => Promise<void>;
  onMap: () => void;
  onCancel: () => void;
}

export function Preview({ filename, preview: first, onImport, onMap, onCancel }: Props) {
  const { imports } = usePlatform();
  const [attempt, once] = [useAttempt(), useSingleFlight()];
  // What is ticked, and what the worker has planned for, which is a moment behind.
  const [agreed, setAgreed] = useState<MergeKind[]>([]);
  const [planned, setPlanned] = useState({ agreed, preview: first });
  const { format, isTable, counts, offers, warnings, attachments } = planned.preview;
  const coming = counts.new + counts.merged;
  const total = coming + counts.duplicate + counts.skipped;
  const statuses = STATUSES.filter(([status]) => status !== 'merged' || counts.merged > 0);

  async function agreeTo(kinds: MergeKind[]) {
    setAgreed(kinds);
    setPlanned({ agreed: kinds, preview: await imports.agreeTo(kinds) });
  }

  const actions = (
    <>
      <Button onClick={onCancel}>Cancel</Button>
      {isTable && <Button onClick={onMap}>Change Columns</Button>}
      <Button
        type="primary"
        autoFocus
        disabled={coming === 0 || planned.agreed !== agreed}
        onClick={() => {
          once(onImport);
        }}
      >
        Import {formatCount(coming)}
      </Button>
    </>
  );
  return (
    <Panel title="Check before you import" actions={actions}>
      <div className="hf-panel-body hf-stack">
        <p>
          <bdi>{filename}</bdi> was read as <strong>{format}</strong>, and has {formatCount(total)}.
          {coming === 0 && total > 0 && ' None of them is new.'}
        </p>
        <MergeChoices offers={offers} agreed={agreed} onChange={(kinds) => void attempt(agreeTo(kinds))} />
        <Remarks title="Check these afterwards" lines={warnings} />
        <Remarks
          title="Attachments are left behind, so keep the original"
          lines={attachments.map(({ name, files }) => `${name}: ${files.join(', ')}`)}
        />
      </div>
      <Tabs
        key={planned.agreed.join()}
        className="import-tabs"
        defaultActiveKey={counts.merged > 0 ? 'merged' : statuses.find(([status]) => counts[status] > 0)?.[0]}
        items={statuses.map(([status, label]) => ({
          key: status,
          label: `${label} (${counts[status].toLocaleString('en-US')})`,
          children: <RowList status={status} total={counts[status]} />,
        }))}
      />
    </Panel>
  );
}
