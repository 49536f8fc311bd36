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

export function PasswordInput({ actions, ...props }: Props & { actions?: ReactNode }) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      type="text"
      size="small"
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
      type={isShown ? 'text' : 'password'}
      suffix={
        <>
          {toggle}
          {actions}
        </>
      }
    />
  );
}
