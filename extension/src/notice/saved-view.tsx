import { useEffect } from 'react';
import { tryCall } from '../messaging/call.ts';
import type { NoticeOf } from '../messaging/notices.ts';
import { Card } from './card.tsx';
import { useAnswer } from './use-answer.ts';

const SHOWN_MS = 1500;

export function SavedView({ notice: { name, isUpdate } }: { notice: NoticeOf<'saved'> }) {
  const { id, ticket } = useAnswer().ref;
  useEffect(() => {
    const timer = setTimeout(() => void tryCall('notice.dismiss', { id, ticket }), SHOWN_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [id, ticket]);

  return (
    <Card title={isUpdate ? 'Password updated' : 'Login saved'}>
      <p>
        <strong>{name}</strong>{' '}
        {isUpdate ? 'has the new password. The old one is in its history.' : 'is in your vault.'}
      </p>
    </Card>
  );
}
