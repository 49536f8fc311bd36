import {
  darkWebRoutes,
  mailRoutes,
  MONITORED_MAX_LENGTH,
  MONITORED_TYPES,
  type MonitoredType,
} from '@holdfast/contracts';
import { UpgradeButton, usePlatform, useScanAction } from '@holdfast/platform';
import { INVALID_IDENTIFIER, normalizeIdentifier } from '@holdfast/security-core';
import { Button, Field, Input, Notice } from '@holdfast/ui';
import { Segmented } from '@holdfast/ui/controls';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useQuery } from '@tanstack/react-query';
import { type SyntheticEvent, useState } from 'react';
import type { Monitoring } from './use-monitoring.ts';
import { VaultAddresses } from './vault-addresses.tsx';
import { whatIsSent } from './what-is-sent.ts';

const FIELDS = {
  email: { tab: 'Email', label: 'Email address', placeholder: 'you@example.com', inputMode: 'email' },
  username: { tab: 'Username', label: 'Username to monitor', placeholder: 'As you use it on sites', inputMode: 'text' },
  phone: { tab: 'Phone', label: 'Phone number', placeholder: '+1 202 555 0143', inputMode: 'tel' },
} as const;

export function AddDialog({
  monitoring: { items, sources },
  onClose,
}: {
  monitoring: Monitoring;
  onClose: () => void;
}) {
  const { api } = usePlatform();
  const { data: mail } = useQuery({ queryKey: ['mail-status'], queryFn: () => api(mailRoutes.getMailStatus, {}) });
  const [dataType, setType] = useState<MonitoredType>('email');
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const add = useScanAction('Failed to Add Monitoring', async () => {
    const item = await api(darkWebRoutes.addMonitored, { body: { monitoredData: text, dataType } });
    return { title: 'Item Added for Monitoring', description: item.monitoredData };
  });
  const { label, placeholder, inputMode } = FIELDS[dataType];

  function change(value: string) {
    setText(value);
    setError(undefined);
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (normalizeIdentifier(dataType, text) === null) {
      setError(INVALID_IDENTIFIER[dataType]);
      return;
    }
    add.run(undefined, {
      onSuccess: onClose,
      onError: setError,
    });
  }

  return (
    <Dialog title="Add an item to monitor" onClose={onClose} holdsInput>
      <form className="hf-stack" noValidate onSubmit={submit}>
        <Segmented<MonitoredType>
          block
          aria-label="Type of item"
          value={dataType}
          options={MONITORED_TYPES.map((value) => ({ value, label: FIELDS[value].tab }))}
          onChange={(type) => {
            setType(type);
            setError(undefined);
          }}
        />
        <Field label={label} error={error}>
          {(control) => (
            <Input
              {...control}
              autoFocus
              inputMode={inputMode}
              placeholder={placeholder}
              maxLength={MONITORED_MAX_LENGTH}
              value={text}
              onChange={({ target }) => {
                change(target.value);
              }}
            />
          )}
        </Field>
        {error && add.upgradeTo && (
          <div>
            <UpgradeButton
              plan={add.upgradeTo}
              onUpgraded={() => {
                setError(undefined);
              }}
            />
          </div>
        )}
        {dataType === 'email' && (
          <VaultAddresses monitored={items.map((item) => item.monitoredData)} typed={text} onPick={change} />
        )}
        <Notice tone="neutral">{whatIsSent(dataType, sources, mail?.sendsLetters ?? false)}</Notice>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={add.isBusy}>
            Add Item
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
