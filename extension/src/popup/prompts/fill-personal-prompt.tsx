import { Button } from '@holdfast/ui';
import { call } from '../../messaging/call.ts';
import type { PromptOf, PromptRef } from '../../messaging/prompts.ts';
import { useCall } from '../use-call.ts';
import { ConcernNotice } from './concern-notice.tsx';
import { EntryList } from './entry-list.tsx';
import { PromptLayout } from './prompt-layout.tsx';
import { useAnswer } from './use-answer.ts';

const KINDS_OF_DATA: [RegExp, string][] = [
  [/^cc-number/, 'card number'],
  [/^cc-exp/, 'expiry date'],
  [/^cc-csc/, 'security code'],
  [/name$/, 'name'],
  [/^organization/, 'company'],
  [/^email/, 'email address'],
  [/^tel/, 'phone number'],
  [/address|^postal|^country/, 'postal address'],
  [/^bday/, 'date of birth'],
];

const WORDS = {
  card: { title: 'Fill a card', none: 'Your vault has no card. Add one in the web app.' },
  identity: { title: 'Fill an identity', none: 'Your vault has no identity. Add one in the web app.' },
};

export function FillPersonalPrompt({ prompt }: { prompt: PromptOf<'fill-personal'> & PromptRef }) {
  const { tabId, id, group, itemId, host, concerns, targets } = prompt;
  const { data, error: failure } = useCall('fill.personalItems', { group }, 'vault');
  const { answer, error } = useAnswer();
  if (!data && !failure) return null;
  const roles = targets.flatMap((target) => target.roles);
  const asked = KINDS_OF_DATA.filter(([pattern]) => roles.some((role) => pattern.test(role))).map(([, words]) => words);

  return (
    <PromptLayout title={`${WORDS[group].title} on ${host || 'this page'}?`} error={error ?? failure?.message}>
      <p>It will get your {new Intl.ListFormat('en-GB').format(asked)}.</p>
      {concerns.map((concern) => (
        <ConcernNotice key={concern.kind} concern={concern} host={host} />
      ))}
      {data?.length === 0 && <p>{WORDS[group].none}</p>}
      <EntryList
        entries={data?.filter((entry) => itemId === undefined || entry.id === itemId) ?? []}
        onPick={(entry) => {
          answer(() => call('fill.personal', { tabId, id, itemId: entry.id }));
        }}
      />
      <Button
        onClick={() => {
          answer(() => call('prompt.dismiss', { tabId, id }));
        }}
      >
        Cancel
      </Button>
    </PromptLayout>
  );
}
