import { type HealthItem, useCopy, usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useState } from 'react';
import { nameOf } from '../../shared/format.ts';
import type { PasswordChange } from './change-rules.ts';
import { ChoosePassword } from './choose-password.tsx';
import { OpenSite } from './open-site.tsx';
import { SecretStep } from './secret-step.tsx';
import { useChange } from './use-change.ts';

type Step = 'site' | 'old' | 'new' | 'confirm';

interface Props {
  item: HealthItem;
  live: PasswordChange;
  onNext: () => Promise<void>;
  /** Starts this item's steps again, from what the vault has now. */
  onRestart: () => void;
}

export function ChangeSteps({ item: { summary }, live, onNext, onRestart }: Props) {
  const { toast } = usePlatform();
  const { copyFrom } = useCopy();
  const { change, isChangedElsewhere, isEnding, propose, savedPassword, begin, end } = useChange(live);
  const { id, urls, oldPassword, newPassword } = change;
  const [next, setNext] = useState<Step>(newPassword === undefined ? 'site' : 'confirm');
  const [isChoosing, setChoosing] = useState(false);
  const isSaved = newPassword !== undefined;

  function confirm() {
    end('confirmChange', () => {
      toast({ title: 'Password updated', description: `${nameOf(summary)} has its new password.` });
      return onNext();
    });
  }
  function undo() {
    end('undoChange', () => {
      toast({ title: 'The old password is back', description: 'The one that you tried is in History.' });
      onRestart();
    });
  }

  if (isChangedElsewhere) {
    const actions = (
      <>
        <Button type="primary" onClick={() => void onNext()}>
          Next
        </Button>
        <Button onClick={onRestart}>Change It Here</Button>
      </>
    );
    return (
      <div className="change-part">
        <Notice title="This password was changed elsewhere" action={actions}>
          <p>
            Another device, another tab or the extension has changed it, and it is left that way. Earlier passwords are
            in <Link to={`/vault?view=${id}`}>the item</Link>’s History.
          </p>
        </Notice>
      </div>
    );
  }

  return (
    <>
      <ol className="change-steps">
        <li>
          <OpenSite
            urls={urls}
            isNext={next === 'site'}
            onOpen={() => {
              setNext('old');
            }}
          />
        </li>
        <li>
          {oldPassword === undefined ? (
            <p>The old password is not in this item’s history. The site’s “Forgot password” link can reset it.</p>
          ) : (
            <SecretStep
              label="Old password"
              secret={oldPassword}
              isNext={next === 'old'}
              onCopy={() => {
                copyFrom(id, 'Old Password', oldPassword);
                setNext('new');
              }}
            />
          )}
        </li>
        <li>
          <SecretStep
            label="New password"
            secret={newPassword}
            isNext={next === 'new'}
            disabled={isEnding}
            onReveal={begin}
            onCopy={() => {
              copyFrom(id, 'New Password', savedPassword());
              setNext('confirm');
            }}
          />
          <p className="hf-muted hf-small">
            <span role="status">{isSaved ? 'Saved in your vault.' : 'Made for you.'}</span>{' '}
            <button
              type="button"
              className="change-link"
              disabled={isEnding}
              onClick={() => {
                setChoosing(true);
              }}
            >
              Choose another
            </button>
          </p>
        </li>
        <li>
          <p>Did the site take the new password?</p>
          <div className="hf-row change-answers">
            <Button type={next === 'confirm' ? 'primary' : 'default'} disabled={!isSaved || isEnding} onClick={confirm}>
              I have changed it
            </Button>
            {isSaved && oldPassword !== undefined && (
              <Button disabled={isEnding} onClick={undo}>
                The site did not take it
              </Button>
            )}
          </div>
        </li>
      </ol>
      {isChoosing && (
        <ChoosePassword
          item={summary}
          isReplacing={isSaved}
          save={(password) =>
            propose(password).then(() => {
              setNext('new');
            })
          }
          onClose={() => {
            setChoosing(false);
          }}
        />
      )}
    </>
  );
}
