import { Button } from '@holdfast/ui';
import { type ComponentProps, type ReactNode, useState } from 'react';

type Props = ComponentProps<typeof Button> & { dialog: (close: () => void) => ReactNode };

export function DialogButton({ dialog, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        {...button}
        onClick={() => {
          setOpen(true);
        }}
      />
      {isOpen &&
        dialog(() => {
          setOpen(false);
        })}
    </>
  );
}
