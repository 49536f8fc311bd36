import { findMailProvider } from '@holdfast/security-core';
import { Checkbox } from '@holdfast/ui/controls';

interface Props {
  domain: string;
  checked: boolean;
  disabled: boolean;
  onChange: (ownsDomain: boolean) => void;
}

/** A well-known provider's domain is no user's, so the question is not asked. */
export function OwnDomain({ domain, checked, disabled, onChange }: Props) {
  if (!checked && findMailProvider(domain)) return null;
  return (
    <Checkbox
      checked={checked}
      disabled={disabled}
      onChange={({ target }) => {
        onChange(target.checked);
      }}
    >
      This domain is mine <span className="hf-muted">(count its mail settings in the score)</span>
    </Checkbox>
  );
}
