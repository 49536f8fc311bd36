import { SecretText } from '@holdfast/ui';
import { type Entry, fieldOf, webAddress } from '@holdfast/vault-core/items';
import { Copy, Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { call } from '../../messaging/call.ts';
import { IconButton } from '../shared/icon-button.tsx';
import { useToasts } from '../shared/toasts.tsx';
import { useCopy } from '../shared/use-copy.ts';
import { Countdown, readCode, useOneTimeCode } from './one-time-code.tsx';

const REVEALED_MS = 10_000;

interface LineProps {
  /** The item's. */
  id: string;
  label: string;
  /** What to copy, if it can be copied. */
  read?: () => string | Promise<string>;
  tool?: ReactNode;
  children: ReactNode;
}

function Line({ id, label, read, tool, children }: LineProps) {
  const copy = useCopy();
  return (
    <div className="entry">
      <dt>{label}</dt>
      <dd className="entry-value">{children}</dd>
      <dd className="entry-tools">
        {tool}
        {read && (
          <IconButton
            label={`Copy ${label}`}
            onClick={() => {
              copy(label, read(), id);
            }}
          >
            <Copy size={16} />
          </IconButton>
        )}
      </dd>
    </div>
  );
}

/** The secret is fetched only when it is revealed, and hides again by itself. */
function SecretLine({ id, entry: { key, label } }: { id: string; entry: Entry }) {
  const [secret, setSecret] = useState<string>();
  const { fail } = useToasts();
  const read = () => call('items.secret', { id, key });
  const isShown = secret !== undefined;

  useEffect(() => {
    const timer = isShown ? setTimeout(setSecret, REVEALED_MS, undefined) : undefined;
    return () => {
      clearTimeout(timer);
    };
  }, [isShown]);

  function toggle(): void {
    if (isShown) setSecret(undefined);
    else read().then(setSecret, fail);
  }
  const eye = (
    <IconButton data-repeats label={`${isShown ? 'Hide' : 'Reveal'} ${label}`} onClick={toggle}>
      {isShown ? <EyeOff size={16} /> : <Eye size={16} />}
    </IconButton>
  );
  return (
    <Line id={id} label={label} read={read} tool={eye}>
      {isShown ? (
        <SecretText>{secret}</SecretText>
      ) : (
        <span className="hf-secret entry-mask" role="img" aria-label="Hidden" />
      )}
    </Line>
  );
}

const inHalves = (code: string) =>
  code.length % 2 === 0 ? `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}` : code;

function CodeLine({ id }: { id: string }) {
  const code = useOneTimeCode(id);
  if (code && 'problem' in code)
    return (
      <Line id={id} label="One-Time Code">
        The key gives no codes. {code.problem}
      </Line>
    );
  return (
    <Line id={id} label="One-Time Code" read={() => readCode(id)} tool={code && <Countdown {...code} />}>
      <span className="hf-secret">{code ? inHalves(code.code) : ' '}</span>
    </Line>
  );
}

export function EntryLines({ id, entry }: { id: string; entry: Entry }) {
  const { label, value, secret } = entry;
  const field = fieldOf(entry);
  if (secret)
    return (
      <>
        {field === 'totp' && <CodeLine id={id} />}
        <SecretLine id={id} entry={entry} />
      </>
    );
  const href = field === 'urls' && webAddress(value);
  return (
    <Line id={id} label={label} read={field === 'tags' || field === 'passkeys' ? undefined : () => value}>
      {href ? (
        <a href={href} target="_blank" rel="noopener noreferrer">
          {value}
        </a>
      ) : (
        value
      )}
    </Line>
  );
}
