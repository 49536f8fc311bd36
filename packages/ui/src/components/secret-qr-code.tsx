import { Button } from 'antd';
import { EyeOff, QrCode as QrIcon } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Notice } from './notice.tsx';
import { QrCode } from './qr-code.tsx';

// Long enough for a guest to find their camera.
const SHOWN_MS = 60_000;

type Code = { text: string } | { problem: string };

interface Props {
  label: string;
  caption: string;
  read: () => Promise<Code>;
}

/** A code that holds a secret. It is fetched only when it is asked for, and hides again by itself. */
export function SecretQrCode({ label, caption, read }: Props) {
  const [code, setCode] = useState<Code>();
  const figure = useRef<HTMLElement>(null);
  const text = code && 'text' in code ? code.text : undefined;

  useEffect(() => {
    if (text === undefined) return undefined;
    figure.current?.scrollIntoView({ block: 'nearest' });
    const timer = setTimeout(setCode, SHOWN_MS, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);

  function toggle() {
    if (text !== undefined) setCode(undefined);
    else
      read().then(setCode, () => {
        setCode({ problem: 'The code could not be made. Please try again.' });
      });
  }

  return (
    <div className="hf-secret-code">
      <Button block data-repeats icon={text ? <EyeOff size={17} /> : <QrIcon size={17} />} onClick={toggle}>
        {text ? 'Hide QR code' : 'Show QR code'}
      </Button>
      {code && 'problem' in code && <Notice tone="neutral">{code.problem}</Notice>}
      {text && (
        <figure ref={figure}>
          <QrCode text={text} label={label} size={232} />
          <figcaption className="hf-muted">{caption}</figcaption>
        </figure>
      )}
    </div>
  );
}
