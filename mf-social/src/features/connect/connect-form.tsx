import { MAX_SOCIAL_ACCOUNTS, type SocialAccount, type SocialPlatform, socialRoutes } from '@holdfast/contracts';
import { useAddOnce, useScanAction } from '@holdfast/platform';
import { parseHandle, SOCIAL_SITES } from '@holdfast/security-core';
import { Button, Field, Input, Notice, Panel } from '@holdfast/ui';
import { useState } from 'react';
import { nameOf } from '../../shared/format.ts';
import { LinkFields } from './link-fields.tsx';
import { PlatformPicker } from './platform-picker.tsx';
import { useLinks } from './use-links.ts';

/** What makes two accounts the same, however each handle is spelt. */
function keyOf({ platform, username }: Pick<SocialAccount, 'platform' | 'username'>): string {
  const reading = parseHandle(platform, `@${username}`);
  return 'key' in reading ? reading.key : '';
}

export function ConnectForm({ accounts, onConnected }: { accounts: SocialAccount[]; onConnected: () => void }) {
  const addOnce = useAddOnce();
  const [platform, setPlatform] = useState<SocialPlatform>('facebook');
  const [typed, setTyped] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const reading = parseHandle(platform, typed);
  const handle = 'handle' in reading ? reading.handle : '';
  const { problem, platform: meant } = 'problem' in reading ? reading : { problem: undefined, platform: undefined };
  const links = useLinks({ platform, handle, taken: accounts.map(({ vaultId }) => vaultId) });

  const connect = useScanAction(
    'Connection Failed',
    async (api) => {
      // The account goes first, so that one which the server refuses leaves nothing in the vault.
      const key = keyOf({ platform, username: handle });
      const account = await addOnce(
        key,
        async () => (await api(socialRoutes.listSocialAccounts, {})).find((each) => keyOf(each) === key),
        () => api(socialRoutes.connectSocialAccount, { body: { platform, username: `@${handle}`, ...links.fields } }),
      );
      const params = { id: account.id };
      const body = await links.save(account.id).catch(async (error: unknown) => {
        // Saving to the vault failed, so the new account is rolled back.
        if (!links.hasSaved) await api(socialRoutes.disconnectSocialAccount, { params }).catch(() => undefined);
        throw error;
      });
      if (body.email !== account.email || body.vaultId !== account.vaultId)
        await api(socialRoutes.changeSocialAccount, { params, body });
      return { title: 'Account Connected', description: `${nameOf(account)} is ready for its first scan.` };
    },
    'Failed to connect account',
  );

  if (accounts.length >= MAX_SOCIAL_ACCOUNTS && !wasSubmitted) {
    return (
      <Notice title={`You have connected ${MAX_SOCIAL_ACCOUNTS} accounts, which is the limit`}>
        Disconnect one to make room for another.
      </Notice>
    );
  }

  const hint = meant ? (
    <Button
      size="small"
      onClick={() => {
        setPlatform(meant);
      }}
    >
      Switch to {SOCIAL_SITES[meant].name}
    </Button>
  ) : (
    <p className="hf-muted hf-small">
      {handle && handle !== typed.trim() ? `Read as @${handle}` : 'Your handle, or the address of your profile.'}
    </p>
  );

  return (
    <Panel title="Connect an account">
      <form
        className="hf-panel-body social-form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (handle && links.isValid) connect.run(undefined, { onSuccess: onConnected });
        }}
      >
        <p className="hf-muted">
          The server keeps the platform and your username. Holdfast never signs in to the account, and never contacts
          the platform.
        </p>
        <PlatformPicker value={platform} onChange={setPlatform} />
        <Field label="Username" required error={wasSubmitted || meant ? problem : undefined} hint={hint}>
          {(control) => (
            <Input
              {...control}
              value={typed}
              onChange={({ target }) => {
                setTyped(target.value);
              }}
            />
          )}
        </Field>
        <LinkFields links={links} showsProblems={wasSubmitted} hasFailed={connect.failure !== undefined} />
        <div>
          <Button type="primary" htmlType="submit" disabled={connect.isBusy}>
            Connect Account
          </Button>
        </div>
      </form>
    </Panel>
  );
}
