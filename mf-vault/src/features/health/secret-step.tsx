import { Button, SecretText } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';

interface Props {
  label: string;
  /** Undefined until it has been made. */
  secret: string | undefined;
  isNext: boolean;
  disabled?: boolean;
  onReveal?: () => void;
  onCopy: () => void;
}

export function SecretStep({ label, secret, isNext, disabled, onReveal, onCopy }: Props) {
  const [isShown, setShown] = useState(false);
  const name = label.toLowerCase();
  return (
    <div className="change-secret" role="group" aria-label={label}>
      <div>
        <p className="hf-muted hf-small">{label}</p>
        {isShown && secret !== undefined ? (
          <SecretText>{secret}</SecretText>
        ) : (
          <span className="hf-secret" role="img" aria-label="Hidden">
            ••••••••••••
          </span>
        )}
      </div>
      <IconButton
        data-repeats
        label={`${isShown ? 'Hide' : 'Reveal'} ${name}`}
        icon={isShown ? <EyeOff size={17} /> : <Eye size={17} />}
        disabled={disabled}
        onClick={() => {
          if (!isShown) onReveal?.();
          setShown(!isShown);
        }}
      />
      <Button type={isNext ? 'primary' : 'default'} aria-label={`Copy ${name}`} disabled={disabled} onClick={onCopy}>
        Copy
      </Button>
    </div>
  );
}
