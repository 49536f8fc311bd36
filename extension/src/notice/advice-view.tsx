import { plural } from '@holdfast/humanize';
import { call } from '../messaging/call.ts';
import type { NoticeOf, PasswordFindings } from '../messaging/notices.ts';
import { Card } from './card.tsx';
import { useAnswer } from './use-answer.ts';

/** The worst finding, and why it matters. */
function describe({ exposure, isWeak }: PasswordFindings): [title: string, reason?: string] {
  if (exposure === 'leaked')
    return ['This password has leaked', 'It was found in a data breach, so attackers have it.'];
  if (exposure === 'common') return ['This password is very common', 'It is among the first that attackers try.'];
  return isWeak ? ['This password is weak', 'It is short or predictable.'] : ['This password is reused'];
}

export function AdviceView({ notice }: { notice: NoticeOf<'advice'> }) {
  const { answer, dismiss, error } = useAnswer();
  const { name, origin, exposure, reusedBy } = notice;
  const [title, reason] = describe(notice);
  return (
    <Card
      title={title}
      subtitle={name}
      tone={exposure ? 'danger' : 'warning'}
      error={error}
      actions={
        <>
          <button type="button" onClick={dismiss}>
            Not now
          </button>
          {origin && (
            <button
              type="button"
              className="primary"
              onClick={answer((ref) => call('advice.changePassword', ref), 'low')}
            >
              Change the password
            </button>
          )}
        </>
      }
    >
      <p>
        {reason} {reusedBy > 0 && `You also use it for ${plural(reusedBy, 'other login')}. `}
        {origin ? 'Holdfast can suggest a new one on the site.' : 'Change it on its site.'}
      </p>
    </Card>
  );
}
