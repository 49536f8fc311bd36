import { Button } from '@holdfast/ui';
import { Close, Description, Root, Title } from '@radix-ui/react-toast';
import { useAtomValue } from 'jotai';
import { ClipboardX, X } from 'lucide-react';
import { toast } from '../toasts/toast.ts';
import { clearClipboard, forgetCopy, isClearingOfferedAtom } from './clearing.ts';

function clear(): void {
  clearClipboard().catch(() => {
    const description = 'This browser refused. Copy something else to replace what is on it.';
    toast({ title: 'The clipboard was not cleared', description, destructive: true });
  });
}

/** A toast that stays until it is answered, also on the lock screen. */
export function ClearingOffer() {
  if (!useAtomValue(isClearingOfferedAtom)) return null;
  return (
    <Root
      className="toast"
      duration={Infinity}
      open
      onOpenChange={forgetCopy}
      onEscapeKeyDown={(event) => {
        event.preventDefault();
      }}
    >
      <ClipboardX size={18} />
      <div className="hf-stack">
        <div>
          <Title className="toast-title">What you copied may still be on the clipboard</Title>
          <Description className="hf-muted">Clearing it also removes anything that you have copied since.</Description>
        </div>
        <div>
          <Button onClick={clear}>Clear clipboard</Button>
        </div>
      </div>
      <Close className="toast-close" aria-label="Leave the clipboard as it is">
        <X size={16} />
      </Close>
    </Root>
  );
}
