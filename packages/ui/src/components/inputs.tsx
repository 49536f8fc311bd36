import { Button, Input as AntInput, type InputProps, type InputRef } from 'antd';
import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, type Ref, useState } from 'react';

// Some browsers send what is typed to a spelling service.
const PRIVATE = { spellCheck: false, autoCorrect: 'off', autoCapitalize: 'off', autoComplete: 'off' } as const;

type Props = InputProps & { ref?: Ref<InputRef> };

export function Input(props: Props) {
  return <AntInput {...PRIVATE} {...props} />;
}

/** There is no `autoSize`: it copies the text into a hidden element that outlives the form, and so a lock. */
export function TextArea(props: Omit<ComponentProps<typeof AntInput.TextArea>, 'autoSize'>) {
  return <AntInput.TextArea {...PRIVATE} {...props} />;
}

type MaskedProps = Props & { actions?: ReactNode };

/** For the master password, which the browser may treat as this site's own. */
export function PasswordInput(props: MaskedProps) {
  return <MaskedInput {...props} maskedType="password" />;
}

/**
 * For a secret in the vault, masked by style alone. From a real password field, the browser's own password manager
 * would offer to save it, and would write the item's username to disk.
 */
export function SecretInput(props: MaskedProps) {
  return <MaskedInput {...props} maskedType="text" />;
}

function MaskedInput({ actions, maskedType, ...props }: MaskedProps & { maskedType: 'password' | 'text' }) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      type="text"
      size="small"
      data-repeats
      aria-label={isShown ? 'Hide password' : 'Show password'}
      icon={isShown ? <EyeOff size={16} /> : <Eye size={16} />}
      onClick={() => {
        setShown(!isShown);
      }}
    />
  );
  return (
    <Input
      {...props}
      className="hf-password-input"
      data-masked={!isShown}
      type={isShown ? 'text' : maskedType}
      suffix={
        <>
          {toggle}
          {actions}
        </>
      }
    />
  );
}
