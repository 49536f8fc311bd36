import { useCopy } from '@holdfast/platform';
import { type Entry, fieldOf, webAddress } from '@holdfast/vault-core/items';
import { Detail, SecretDetail } from './detail.tsx';

export function Address({ url, children = url }: { url: string; children?: string }) {
  const href = webAddress(url);
  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

interface Props {
  entry: Entry;
  /** Fetches a secret that the entry leaves blank. */
  read?: () => Promise<string>;
}

export function EntryDetail({ entry, read = () => Promise.resolve(entry.value) }: Props) {
  const { copyAs } = useCopy();
  const { label, value, secret } = entry;
  const onCopy = () => {
    copyAs(label, secret ? read() : value);
  };
  if (secret) return <SecretDetail label={label} read={read} onCopy={onCopy} />;
  return (
    <Detail label={label} onCopy={entry.key === 'tags' ? undefined : onCopy}>
      {fieldOf(entry) === 'urls' ? <Address url={value} /> : value}
    </Detail>
  );
}

export function EntryList({ entries }: { entries: readonly Entry[] }) {
  return (
    <dl className="vault-details">
      {entries.map((entry) => (
        <EntryDetail key={entry.key} entry={entry} />
      ))}
    </dl>
  );
}
