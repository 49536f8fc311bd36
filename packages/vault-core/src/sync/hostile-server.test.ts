import { createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { beforeEach, describe, expect, it } from 'vitest';
import { openDevice } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { forgetCache } from '../index.ts';

let server, owner, bank, mail, oldBank;

const kinds = (findings) => findings.map(({ kind }) => kind).sort();
const reported = ({ problems, notices }) => kinds([...problems, ...notices]);
const HEALTHY = { error: null, blocked: false, problems: [], unsent: 0 };

/** The device can write again, and a newcomer finds a healthy vault with all of `had` and the new write. */
async function expectRecovered(device, had) {
  const added = await device.add('Afterwards');
  expect(await device.sync()).toMatchObject(HEALTHY);
  const newcomer = await server.newDevice();
  expect(newcomer.engine.status).toMatchObject({ ...HEALTHY, notices: [] });
  expect(await newcomer.contents()).toEqual({ ...had, [added]: expect.objectContaining({ siteName: 'Afterwards' }) });
}

const both =
  (...steps) =>
  () =>
    steps.forEach((step) => step());

describe.each([
  ['with no index on the server', Infinity],
  ['with an index on the server', 1],
])('%s', (_, minIndexedRecords) => {
  // A vault of two logins, one of which has been edited, and the device that wrote them.
  beforeEach(async () => {
    server = await newMemoryServer({ minIndexedRecords });
    owner = await server.newDevice();
    bank = await owner.add('Bank', { password: 'first', username: 'ada' });
    mail = await owner.add('Mail', { password: 'mail' });
    await owner.sync();
    oldBank = server.read(bank);
    await owner.edit(bank, { password: 'second' });
    await owner.sync();
    expect(server.readIndex()?.revision).toBe(minIndexedRecords === 1 ? 2 : undefined);
  });

  describe.each([
    ['swaps two records', () => server.swap(bank, mail), ['damaged', 'mismatch'], ['damaged', 'mismatch']],
    ['alters a record', () => server.flipByte(bank, 100), ['damaged'], ['damaged']],
    [
      'alters a record and its hash',
      both(
        () => server.flipByte(bank, 100),
        () => server.coverTracks(bank),
      ),
      ['damaged', 'mismatch'],
      ['damaged', 'mismatch'],
    ],
    ['drops a record', () => server.drop(mail), ['mismatch', 'missing'], ['mismatch']],
    ['drops a record that has history', () => server.drop(bank), ['mismatch', 'missing'], ['mismatch']],
    ['replays an old record', () => server.put(oldBank), ['mismatch', 'outdated'], ['mismatch']],
    [
      'replays an old record as the latest',
      () => server.put({ ...oldBank, revision: 2 }),
      ['damaged', 'mismatch'],
      ['damaged', 'mismatch'],
    ],
    ['names an unknown suite in a record', () => server.flipByte(bank, 1), ['unknown-suite'], ['unknown-suite']],
    [
      'names an unknown suite in a record, with a hash to match',
      both(
        () => server.flipByte(bank, 1),
        () => server.coverTracks(bank),
      ),
      ['mismatch', 'unknown-suite'],
      ['mismatch', 'unknown-suite'],
    ],
    ['names an unknown suite in the head', () => server.flipHeadByte(1), ['unknown-suite'], ['unknown-suite']],
    ['alters the head', () => server.flipHeadByte(100), ['head-damaged'], ['head-damaged']],
    ['flips a bit of the head’s key id', () => server.flipHeadByte(5), ['head-damaged'], ['head-damaged']],
    ['drops the head', () => server.dropHead(), ['head-damaged'], ['head-damaged']],
  ])('a server that %s', (_, attack, ownerFinds, newcomerFinds) => {
    it('is reported by a device that had the vault, which keeps it all and repairs it', async () => {
      const had = await owner.contents();
      attack();
      expect(kinds((await owner.sync('check')).problems)).toEqual(ownerFinds);
      expect(await owner.contents()).toEqual(had);

      await forgetCache(owner.store);
      owner = await owner.restart();
      expect(kinds((await owner.sync()).problems)).toEqual(ownerFinds);
      expect(await owner.contents()).toEqual(had);

      expect(await owner.sync('repair')).toMatchObject(HEALTHY);
      await expectRecovered(owner, had);
    });

    it('is reported by a new device, and what its repair could not bring back the owner does', async () => {
      const had = await owner.contents();
      attack();
      const newcomer = await server.newDevice();
      expect(kinds(newcomer.engine.status.problems)).toEqual(newcomerFinds);
      const before = server.read(bank);
      const waiting = await newcomer.add('Saved meanwhile');
      await newcomer.sync();
      expect(server.read(bank)).toEqual(before);

      expect(await newcomer.sync('repair')).toMatchObject(HEALTHY);
      expect(await owner.sync()).toMatchObject(HEALTHY);
      await expectRecovered(newcomer, { ...had, [waiting]: expect.objectContaining({ siteName: 'Saved meanwhile' }) });
    });
  });

  describe('a damaged record', () => {
    beforeEach(() => server.flipByte(bank, 100));

    it('shows as damaged, cannot be changed, and leaves the rest usable', async () => {
      const newcomer = await server.newDevice();
      expect((await newcomer.items.list({}, 0, 10)).items).toMatchObject([
        { id: bank, damage: 'damaged' },
        { id: mail, damage: null },
      ]);
      await expect(newcomer.items.readPassword(bank)).rejects.toThrow('Failed to decrypt password');
      await expect(newcomer.items.trash(bank)).rejects.toMatchObject({ code: 'item-damaged' });
      await newcomer.edit(mail, { notes: 'still works' });
      expect(await newcomer.sync()).toMatchObject({ unsent: 0, blocked: false });
    });

    it('is not saved over by an edit that was already waiting, which becomes a copy', async () => {
      const damaged = server.read(bank);
      await owner.edit(bank, { password: 'third' });
      await owner.sync('check');
      expect(server.read(bank)).toEqual(damaged);
      expect(
        Object.values(await (await server.newDevice()).contents())
          .map(({ password }) => password)
          .sort(),
      ).toEqual(['mail', 'third']);
    });

    it('keeps its bytes through a repair, and comes back from history if no device has it', async () => {
      const { envelope } = server.read(bank);
      expect(kinds((await (await server.newDevice()).sync('repair')).notices)).toEqual(['from-history']);
      const { engine, items } = await server.newDevice();
      const salvaged = [...(await engine.readAll()).records.values()]
        .map(({ content }) => content)
        .filter(({ kind }) => kind === 'salvage');
      expect(salvaged).toMatchObject([{ of: bank, text: envelope.toString('base64url') }]);
      expect(await items.readPassword(bank)).toBe('first');
    });

    it('is found within a week by a device that only ever pulls changes', async () => {
      expect(reported(await owner.sync())).toEqual([]);
      const state = await owner.store.readState();
      await owner.store.write({ state: { ...state, checkedAt: state.checkedAt - 7 * 24 * 3600_000 - 1 } });
      owner = await owner.restart();
      expect(reported(await owner.sync())).toEqual(['damaged']);
    });
  });

  describe('a server that rolls back', () => {
    it('is reported, and the device puts back its edits, additions and deletions', async () => {
      const restore = server.backUp();
      await owner.edit(bank, { password: 'third' });
      await owner.purge(mail);
      await owner.add('Shop');
      await owner.sync();
      const had = await owner.contents();
      restore();
      expect(reported(await owner.sync())).toEqual(['fork', 'missing', 'outdated']);
      expect(await owner.contents()).toEqual(had);
      await expectRecovered(owner, had);
    });

    it('to nothing at all is reported, and the whole vault is put back', async () => {
      const had = await owner.contents();
      server.dropVault();
      expect(reported(await owner.sync())).toEqual(['fork', 'missing']);
      await expectRecovered(owner, had);
      expect(await (await server.newDevice()).items.history(bank)).toHaveLength(1);
    });

    it('is still noticed after a sign-out, and the device does not claim to have put things back', async () => {
      const restore = server.backUp();
      await owner.edit(bank, { password: 'third' });
      await owner.sync();
      const witness = await server.newDevice();
      await forgetCache(owner.store);
      restore();
      expect(reported(await (await owner.restart()).sync())).toEqual(['fork']);
      expect(reported(await witness.sync())).toContain('fork');
      expect(await (await server.newDevice()).items.readPassword(bank)).toBe('third');
    });

    it('loses nothing when a device that is behind puts back its copy first', async () => {
      const behind = await server.newDevice();
      await owner.edit(bank, { password: 'third' });
      await owner.sync();
      const had = await owner.contents();
      server.dropVault();
      owner.profile.intercept = async (send, { method }) => {
        if (method !== 'GET' && behind.engine.status.notices.length === 0) await behind.sync();
        return send();
      };
      await owner.sync();
      await expectRecovered(owner, had);
    });
  });

  describe('a server that forks', () => {
    /** Each side's write is hidden from the other, and both have the same revision. */
    async function fork(ownerChange, otherChange) {
      const other = await server.newDevice();
      const restore = server.backUp();
      await owner.edit(bank, ownerChange);
      await owner.sync();
      restore();
      await other.edit(bank, otherChange);
      await other.sync();
      return other;
    }

    it('is reported, and the two sides merge by field', async () => {
      const other = await fork({ password: 'third' }, { username: 'grace' });
      expect(reported(await owner.sync())).toEqual(['fork', 'outdated']);
      expect(await other.sync()).toMatchObject({ ...HEALTHY, notices: [] });
      const had = await other.contents();
      expect(had[bank]).toMatchObject({ password: 'third', username: 'grace' });
      expect(had[bank].conflicts).toBeUndefined();
      await expectRecovered(owner, had);
    });

    it('leaves the other value in history where both sides changed one field', async () => {
      await fork({ password: 'mine' }, { password: 'theirs' });
      await owner.sync();
      const { item } = await owner.items.open(bank);
      const loser = (await owner.items.history(bank)).find(({ version }) => version === item.conflicts[0].id);
      expect([item.password, loser.item.password].sort()).toEqual(['mine', 'theirs']);
    });

    it('does not get a write that was built on the other side', async () => {
      await fork({ password: 'third' }, { username: 'grace' });
      await owner.edit(mail, { notes: 'sent without a pull' });
      expect(reported(await owner.sync('send'))).toContain('fork');
      await expectRecovered(owner, await owner.contents());
      expect((await owner.contents())[bank]).toMatchObject({ password: 'third', username: 'grace' });
    });
  });

  describe('a server that lies in its answers', () => {
    const rewriting = (rewrite) => async (send, request) => {
      const response = await send();
      return response.ok && !request.url.includes('index')
        ? Response.json(rewrite(await response.json(), request), { headers: response.headers })
        : response;
    };

    it('by leaving out a change is reported, and the change is fetched', async () => {
      const other = await server.newDevice();
      await owner.edit(bank, { password: 'third' });
      await owner.sync();
      other.profile.intercept = rewriting((page, { url }) =>
        url.includes('since=0') ? page : { ...page, records: [] },
      );
      expect(reported(await other.sync())).toEqual(['incomplete-answer']);
      expect(await other.items.readPassword(bank)).toBe('third');
    });

    it('by acknowledging a write that it threw away is reported, and gets it again', async () => {
      await owner.edit(bank, { password: 'third' });
      owner.profile.intercept = async () => Response.json({ revision: 3 });
      await owner.sync('send');
      owner.profile.intercept = (send) => send();
      expect(reported(await owner.sync())).toContain('fork');
      expect(await (await server.newDevice()).items.readPassword(bank)).toBe('third');
    });

    it('by never sending the last page is given up on', async () => {
      const had = await owner.contents();
      const page = await (await owner.profile.fetch('/api/vault')).json();
      owner.profile.intercept = async () => Response.json({ ...page, more: true });
      expect((await owner.sync()).error.code).toBe('bad-answer');
      expect(await owner.contents()).toEqual(had);
    });

    it('that has newer keys than this device cannot get the newer data repaired away', async () => {
      const rotated = createKeyring(createRecoveryKey());
      rotated.vaults[0].keys[0].id = rotated.vaults[0].current = 2;
      const { current } = await importVaultKeys(rotated);
      const keys = {
        ...server.keys,
        keyringVersion: 2,
        cut: owner.engine.lastHead,
        current,
        all: [...server.keys.all, current],
      };
      const ahead = await openDevice(owner.profile, { keys });
      await ahead.sync();
      await ahead.edit(bank, { password: 'third' });
      await ahead.sync();
      // The keyring has moved to another account key, so this device's fetch of it opens nothing.
      owner = await openDevice(
        owner.profile,
        { keys: server.keys, guards: { ...owner.guards, fetchKeys: async () => undefined } },
        owner.store,
      );
      expect(kinds((await owner.sync()).problems)).toContain('keyring-outdated');
      expect((await owner.sync('repair')).error.code).toBe('keyring-outdated');
      expect(await ahead.sync('check')).toMatchObject({ ...HEALTHY, notices: [] });
    });
  });
});
