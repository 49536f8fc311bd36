import { call } from '../messaging/call.ts';
import type { NoticeOf } from '../messaging/notices.ts';
import { useCall } from '../popup/use-call.ts';
import { Card } from './card.tsx';
import { SaveForm } from './save-form.tsx';
import { useAnswer } from './use-answer.ts';

export function SaveView({ notice: { site } }: { notice: NoticeOf<'save'> }) {
  const { ref, answer, dismiss, error } = useAnswer();
  const { data: offer, error: failure } = useCall('saving.describe', ref, 'notice');
  if (!offer) return failure && <Card title="This login cannot be saved" subtitle={site} error={failure.message} />;
  if (offer.state === 'open') return <SaveForm site={site} offer={offer} />;

  if (offer.state === 'needless') {
    const done = (
      <button type="button" className="primary" onClick={dismiss}>
        Done
      </button>
    );
    return (
      <Card title="Nothing to save" subtitle={site} actions={done}>
        <p>Your vault has this login already, or you chose never to save for this site.</p>
      </Card>
    );
  }

  const actions = (
    <>
      <button type="button" onClick={dismiss}>
        Not now
      </button>
      <button type="button" className="primary" onClick={answer(() => call('notice.moveToPopup', ref), 'none')}>
        Unlock to save
      </button>
    </>
  );
  return (
    <Card title="Save this login?" subtitle={site} error={error} actions={actions}>
      <p>
        Holdfast is locked, so it cannot tell whether you have this login. It keeps what you typed for five minutes.
      </p>
    </Card>
  );
}
