import { type ChecklistStep, type SocialAccount, socialRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { SOCIAL_SITES } from '@holdfast/security-core';
import { Checkbox, formatTime, OutsideLink } from '@holdfast/ui/controls';

const STEPS: Record<ChecklistStep, { claim: string; link: string }> = {
  'second-factor': { claim: 'Two-factor authentication is on', link: 'Two-factor settings' },
  sessions: { claim: 'I know every device that is signed in', link: 'Session settings' },
  'connected-apps': { claim: 'I removed the apps that I no longer use', link: 'App settings' },
  privacy: { claim: 'I chose who can see my profile and posts', link: 'Privacy settings' },
  password: { claim: 'Its password is long, and used nowhere else', link: 'Password settings' },
};

function Step({ account, step, tickedAt }: { account: SocialAccount } & SocialAccount['checklist'][number]) {
  const tick = useScanAction(
    'Checklist Not Saved',
    async (api, isTicked: boolean) => {
      await api(socialRoutes.tickSocialStep, { params: { id: account.id }, body: { step, isTicked } });
      return null;
    },
    'Failed to save the checklist',
  );
  return (
    <li>
      <div>
        <Checkbox
          checked={tick.isBusy ? tick.input : tickedAt !== null}
          onChange={({ target }) => {
            tick.run(target.checked);
          }}
        >
          {STEPS[step].claim}
        </Checkbox>
        {tickedAt && <span className="hf-muted hf-small">Ticked {formatTime(tickedAt)}</span>}
      </div>
      <OutsideLink url={SOCIAL_SITES[account.platform].settings[step]}>{STEPS[step].link}</OutsideLink>
    </li>
  );
}

export function Checklist({ account }: { account: SocialAccount }) {
  const { checklist, platform } = account;
  const ticked = checklist.filter(({ tickedAt }) => tickedAt).length;
  return (
    <details className="social-fold">
      <summary>
        Your checklist <span className="hf-muted">{`${ticked} of ${checklist.length} ticked`}</span>
      </summary>
      <p className="hf-muted hf-small">
        Holdfast cannot see your {SOCIAL_SITES[platform].name} settings, so a tick changes no score.
      </p>
      <ul className="social-checklist" aria-label="Your checklist">
        {checklist.map((entry) => (
          <Step key={entry.step} account={account} {...entry} />
        ))}
      </ul>
    </details>
  );
}
