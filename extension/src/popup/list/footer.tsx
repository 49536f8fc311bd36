import { Button } from '@holdfast/ui';
import {
  CloudAlert,
  CloudCheck,
  CloudOff,
  LockKeyhole,
  RefreshCw,
  Settings,
  SquareArrowOutUpRight,
  WandSparkles,
} from 'lucide-react';
import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import { IconButton } from '../shared/icon-button.tsx';
import { openTab } from '../shared/open-tab.ts';
import { useToasts } from '../shared/toasts.tsx';
import { useCall } from '../use-call.ts';

const ICONS = { problem: CloudAlert, failed: CloudOff, busy: RefreshCw, synced: CloudCheck };

/** A button, which opens a line on what the state means. */
function SyncState() {
  const { data } = useCall('sync.state', undefined, 'sync');
  const [isExpanded, setExpanded] = useState(false);
  const { fail } = useToasts();
  if (!data) return null;
  const { state, label, detail } = data;
  const Icon = ICONS[state];
  return (
    <>
      <button
        type="button"
        className="sync"
        data-state={state}
        aria-expanded={isExpanded}
        onClick={() => {
          setExpanded(!isExpanded);
        }}
      >
        <Icon size={16} />
        <span className="hf-unseen">Sync status: </span>
        <span className="hf-clip">{label}</span>
      </button>
      {isExpanded && (
        <div className="sync-detail">
          <p>{detail ?? (state === 'busy' ? 'Checking with the server…' : 'The server has all of your saves.')}</p>
          <Button size="small" onClick={() => void call('session.catchUp').catch(fail)}>
            Sync now
          </Button>
        </div>
      )}
    </>
  );
}

interface Props {
  server: string;
  onGenerator: () => void;
  onSettings: () => void;
}

export function Footer({ server, onGenerator, onSettings }: Props) {
  const { fail } = useToasts();
  return (
    <footer className="list-footer">
      <SyncState />
      <IconButton label="Generator" onClick={onGenerator}>
        <WandSparkles size={17} />
      </IconButton>
      <IconButton
        label="Open the web app"
        onClick={() => {
          openTab(`${server}/vault`);
        }}
      >
        <SquareArrowOutUpRight size={17} />
      </IconButton>
      <IconButton label="Settings" onClick={onSettings}>
        <Settings size={17} />
      </IconButton>
      <IconButton label="Lock" onClick={() => void call('session.lock').catch(fail)}>
        <LockKeyhole size={17} />
      </IconButton>
    </footer>
  );
}
