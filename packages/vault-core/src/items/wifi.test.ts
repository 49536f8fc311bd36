import { describe, expect, it } from 'vitest';
import { entriesIn, hasMainSecret } from './entries.ts';
import { partsToEdit, withParts } from './form-parts.ts';
import { editFrom, findFault, formOf } from './form.ts';
import { networkIn, wifiCode } from './wifi.ts';

describe('a network’s QR code', () => {
  it.each([
    [{ ssid: 'Home', password: 'pw', security: 'WPA3' }, 'WIFI:T:WPA;S:Home;P:pw;;'],
    [{ ssid: 'Home', password: 'pw' }, 'WIFI:T:WPA;S:Home;P:pw;;'],
    [{ ssid: 'Old', password: 'abcde', security: 'WEP', hidden: true }, 'WIFI:T:WEP;S:Old;P:abcde;H:true;;'],
    [{ ssid: 'Café 東京', password: 'left over', security: 'None' }, 'WIFI:T:nopass;S:Café 東京;;'],
    [{ ssid: '"a;b"', password: String.raw` \,:;P:x ` }, String.raw`WIFI:T:WPA;S:\"a\;b\";P: \\\,\:\;P\:x ;;`],
  ])('of %j says %s', (wifi, text) => {
    const shown = entriesIn({ type: 'wifi', siteName: 'A', wifi }).filter(({ secret }) => !secret);
    expect(wifiCode(networkIn(shown, wifi.password))).toEqual({ text });
  });

  it.each([
    [{ password: 'pw' }, /name/],
    [{ ssid: 'Home' }, /password/],
    [{ ssid: 'Home', security: 'WPA2' }, /password/],
    [{ ssid: 'Work', password: 'pw', security: 'WPA2 Enterprise' }, /enterprise/],
    [{ ssid: 'Home', password: 'x'.repeat(5000) }, /No network/],
    [{ ssid: '\ud83d', password: 'pw' }, /No network/],
  ])('is not made where it could not work (%#)', (wifi, problem) => {
    expect(wifiCode(wifi)).toEqual({ problem: expect.stringMatching(problem) });
  });
});

describe('the form of a network', () => {
  const enter = (form, parts) => ({ ...form, ...withParts(form, { ...form.wifi, ...parts }) });
  const blank = { ...formOf(), type: 'wifi' };

  it('needs a name and a password, trims neither, and needs no username', () => {
    expect(findFault({ ...blank, siteName: 'A' }).message).toBe('Network name is required');
    expect(findFault(enter(blank, { ssid: 'é'.repeat(17) })).message).toBe('This is too long for a network name');
    expect(findFault(enter(blank, { ssid: 'Home' })).field).toBe('wifi.password');
    const wifi = { ssid: 'Home ', password: ' pw ', security: 'WPA2' };
    expect(findFault(enter(blank, wifi))).toBeUndefined();
    expect(editFrom(enter(blank, { ...wifi, hidden: false }))).toEqual({ type: 'wifi', siteName: 'Home', wifi });
  });

  it('names the item after the network until the user names it', () => {
    const form = enter(enter(blank, { ssid: 'H' }), { ssid: 'Ho' });
    expect(form.siteName).toBe('Ho');
    expect(enter({ ...form, siteName: 'Cabin' }, { ssid: 'Home' }).siteName).toBe('Cabin');
  });

  it('has no password once the network is open', () => {
    const form = enter(blank, { ssid: 'Library', password: 'typed first', security: 'None' });
    expect(findFault(form)).toBeUndefined();
    expect(partsToEdit(form).parts).not.toHaveProperty('password');
    expect(editFrom(form).wifi).toEqual({ ssid: 'Library', security: 'None' });
    expect(hasMainSecret(editFrom(form))).toBe(false);
  });

  it('lets an incomplete import be edited, and keeps its own word for the security', () => {
    const item = { type: 'wifi', siteName: 'Router', wifi: { security: 'TKIP' } };
    const form = enter(formOf(item), { hidden: true });
    expect(findFault(form, item)).toBeUndefined();
    expect(partsToEdit(form).parts.security.options).toContainEqual(['TKIP', 'TKIP']);
    expect(editFrom(form, item)).toEqual({ wifi: { security: 'TKIP', hidden: true } });
  });
});
