import { SecretText } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import { Copy, Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import './item.css';

const REVEALED_MS = 10_000;

interface DetailProps {
  label: string;
  onCopy?: () => void;
  actions?: ReactNode;
  children: ReactNode;
}

/** One labelled value of an item, inside a `<dl>`. */
export function Detail({ label, onCopy, actions, children }: DetailProps) {
  return (
    <div className="vault-detail">
      <dt>{label}</dt>
      <dd className="vault-detail-value">{children}</dd>
      <dd className="vault-detail-actions">
        {actions}
        {onCopy && <IconButton label={`Copy ${label}`} icon={<Copy size={17} />} onClick={onCopy} />}
      </dd>
    </div>
  );
}

/** The secret is fetched only when it is revealed, and hides again by itself. */
export function SecretDetail({
  read,
  ...detail
}: Pick<DetailProps, 'label' | 'onCopy'> & { read: () => Promise<string> }) {
  const [secret, setSecret] = useState<string>();

  useEffect(() => {
    if (secret === undefined) return undefined;
    const timer = setTimeout(setSecret, REVEALED_MS, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [secret]);

  const isHidden = secret === undefined;
  const toggle = (
    <IconButton
      data-repeats
      label={`${isHidden ? 'Reveal' : 'Hide'} ${detail.label}`}
      icon={isHidden ? <Eye size={17} /> : <EyeOff size={17} />}
      onClick={() => void (isHidden ? read() : Promise.resolve(undefined)).then(setSecret)}
    />
  );
  return (
    <Detail {...detail} actions={toggle}>
      {isHidden ? (
        <span className="hf-secret" role="img" aria-label="Hidden">
          ••••••••••••
        </span>
      ) : (
        <SecretText>{secret}</SecretText>
      )}
    </Detail>
  );
}
