import { putEditsBack, putKeysBack } from '@holdfast/vault-core';
import { describe, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { offline, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { accountsOn, codeOf, SYNCED } from '../support/secured-accounts.ts';
import { NEW_PASSWORD, NOTHING_KEPT, replaceKeys, secure, securingOf, signInAgain } from '../support/securing.ts';

useCheapStretching();

/** Fails the request with this number, before the server sees it or after. `hasFailed` says whether there were that many. */
function failAt(profile, number, isAnswerLost) {
  const run = { hasFailed: false };
  let count = 0;
  profile.intercept = async (send) => {
    if (count++ !== number) return send();
    run.hasFailed = true;
    if (isAnswerLost) await (await send()).arrayBuffer();
    return offline();
  };
  return run;
}

describe.each(['PGlite', 'Postgres'])('on %s', (database) => {
  const server = useServer({}, { noChores: true, isEmbedded: database === 'PGlite' });
  const { dump, expectEverySave, newOwner, recoverWith, signInWithEither } = accountsOn(server);

  describe.each([
    ['never arrives', false],
    ['is carried out, and its answer lost', true],
  ])('where each request in turn %s', (_, isAnswerLost) => {
    it('securing leaves exactly one password, can be finished, and loses no unsent save', async () => {
      let number = 0;
      for (let hasFailed = true; hasFailed; number++) {
        const owner = await newOwner();
        const other = await signInElsewhere(server.url, owner.user.username);
        await other.edit(owner.bank, { password: 'unsent edit' });
        await other.add('Other', { password: 'unsent' });
        await owner.add('Own', { password: 'unsent' });

        const run = failAt(owner.profile, number, isAnswerLost);
        let shownKit;
        await (async () => {
          shownKit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
          await securingOf(owner).finish(NEW_PASSWORD, shownKit);
          await (await signInAgain(owner)).sync();
        })().catch((error) => expect(['unreachable', 'outcome-unknown']).toContain(error.code));
        hasFailed = run.hasFailed;

        let device = await signInAgain(owner, (await signInWithEither(owner)).password);
        if (device.user.securing) {
          const kit = await securingOf(device).resume(NEW_PASSWORD);
          expect(kit).toBe((shownKit ??= kit));
          await securingOf(device).finish(NEW_PASSWORD, kit);
          device = await signInAgain(owner);
        } else if (device.keys.all.length === 1) {
          device = await replaceKeys(device);
          shownKit = device.recoveryKey;
        }
        await expectEverySave(device, other, ['Bank unsent edit', 'Other unsent', 'Own unsent']);
        expect((await recoverWith(owner, shownKit)).accountKey).toEqual(device.accountKey);
      }
      expect(number).toBeGreaterThan(15);
    }, 180_000);

    it('putting keys back after a restore does the same', async () => {
      let number = 0;
      for (let hasFailed = true; hasFailed; number++) {
        const owner = await newOwner();
        const restore = await dump(owner);
        const secured = await secure(owner);
        await secured.edit(owner.bank, { password: 'since' });
        await secured.sync();
        const other = await signInElsewhere(server.url, owner.user.username, NEW_PASSWORD);
        await other.add('Other', { password: 'unsent' });
        await restore();

        const { api, pins } = secured.profile;
        const newer = { password: NEW_PASSWORD, holder: { recoveryKey: secured.recoveryKey }, kept: NOTHING_KEPT };
        const before = await signInWithEither(secured);
        const run = failAt(secured.profile, number, isAnswerLost);
        await putKeysBack(api, before.unlocked, before.password, pins, newer).catch((error) =>
          expect(['unreachable', 'outcome-unknown']).toContain(error.code),
        );
        hasFailed = run.hasFailed;

        const { password, unlocked } = await signInWithEither(secured);
        if ((await codeOf(signInAgain(secured, password))) === 'keys-behind')
          await putKeysBack(api, unlocked, password, pins, newer);
        const device = await signInAgain(secured);
        expect(await putEditsBack(device.engine)).toMatchObject(SYNCED);
        await expectEverySave(device, other, ['Bank since', 'Other unsent']);
        expect(await codeOf(recoverWith(owner, owner.oldKit))).toBe('wrong-recovery-key');
        expect((await recoverWith(owner, secured.recoveryKey)).accountKey).toEqual(secured.accountKey);
      }
      expect(number).toBeGreaterThan(7);
    }, 180_000);
  });
});
