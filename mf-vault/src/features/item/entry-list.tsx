import { useCopy } from '@holdfast/platform';
import { type Entry, fieldOf, readableAddress, webAddress } from '@holdfast/vault-core/items';
import type { ReactNode } from 'react';
import { formatTime } from '../../shared/format.ts';
import { Detail, SecretDetail } from './detail.tsx';

const NOT_COPIED = ['tags', 'wifi.security', 'wifi.hidden'];

export function Address({ url, children = readableAddress(url) }: { url: string; children?: string }) {
  const href = webAddress(url);
  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

export function PasskeyDetail({
  label = 'Passkey',
  value,
  createdAt,
  actions,
}: Partial<Entry> & { actions?: ReactNode }) {
  return (
    <Detail label={label} actions={actions}>
      {value}
      {createdAt && <span className="vault-aside">Created {formatTime(createdAt)}</span>}
    </Detail>
  );
}

interface Props {
  entry: Entry;
  /** The item that the toast of a copy names. */
  itemId?: string;
  /** Fetches a secret that the entry leaves blank. */
  read?: () => Promise<string>;
}

export function EntryDetail({ entry, itemId, read = () => Promise.resolve(entry.value) }: Props) {
  const { copyAs, copyFrom } = useCopy();
  const { label, value, secret } = entry;
  const onCopy = () => {
    const text = secret ? read() : value;
    if (itemId) copyFrom(itemId, label, text);
    else copyAs(label, text);
  };
  if (fieldOf(entry) === 'passkeys') return <PasskeyDetail label={label} value={value} createdAt={entry.createdAt} />;
  if (secret) return <SecretDetail label={label} read={read} onCopy={onCopy} />;
  return (
    <Detail label={label} onCopy={NOT_COPIED.includes(entry.key) ? undefined : onCopy}>
      {fieldOf(entry) === 'urls' ? <Address url={value} /> : value}
      {entry.rule && <span className="vault-aside">Autofill: {entry.rule}</span>}
    </Detail>
  );
}
