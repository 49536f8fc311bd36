import { expect, it } from 'vitest';
import { sitePagesOf } from './addresses.ts';

const WELL_KNOWN = '/.well-known/change-password';

it.each([
  [['https://www.shop.example/login?a=1'], 'https://www.shop.example/login?a=1', 'https://www.shop.example'],
  [['shop.example:8443'], 'https://shop.example:8443/', 'https://shop.example:8443'],
  [['https://ada:secret@shop.example/'], 'https://shop.example/', 'https://shop.example'],
  [['androidapp://shop', 'http://shop.example', 'https://id.example'], 'https://id.example/', 'https://id.example'],
])('finds the change page on the login’s own https origin: %j', (addresses, site, origin) => {
  expect(sitePagesOf(addresses)).toMatchObject({ site, changePage: origin + WELL_KNOWN });
});

it('offers only the saved address of a site without https', () => {
  expect(sitePagesOf(['http://router.example/admin'])).toEqual({
    host: 'router.example',
    site: 'http://router.example/admin',
    changePage: undefined,
  });
});

it.each([[[]], [['']], [['javascript:alert(1)']], [['my bank']]])('links nowhere for %j', (addresses) => {
  expect(sitePagesOf(addresses)).toBeUndefined();
});
