import { StrengthMeter } from '@holdfast/ui';
import { useEffect, useState } from 'react';
import { type CallResult, tryCall } from '../../messaging/call.ts';

const PAUSE_MS = 200;

interface Props {
  password: string;
  /** They count against a password that holds them. */
  siteName?: string;
  username?: string;
}

/** Blank until this very password has been rated. */
export function Strength({ password, siteName = '', username = '' }: Props) {
  const [rated, setRated] = useState<{ of: string; rating?: CallResult<'passwords.rate'> }>();

  useEffect(() => {
    if (password === '') return undefined;
    const timer = setTimeout(() => {
      void tryCall('passwords.rate', { password, words: [siteName, username] }).then((rating) => {
        setRated({ of: password, rating });
      });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [password, siteName, username]);

  const rating = rated?.of === password ? rated.rating : undefined;
  return <div className="strength">{rating && <StrengthMeter {...rating} suggestions={[]} />}</div>;
}
