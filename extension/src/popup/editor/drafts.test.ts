import { expect, it } from 'vitest';
import { newDraft } from './drafts.ts';

it.each([
  ['https://ana:pw@www.shop.test/reset/abc?token=1#x', 'shop.test', 'https://www.shop.test'],
  ['http://localhost:8080/admin', 'localhost', 'http://localhost:8080'],
  ['chrome://newtab/', '', ''],
  [undefined, '', ''],
])('starts a login for %s with the name "%s" and the address "%s"', (page, siteName, url) => {
  expect(newDraft(page).form).toMatchObject({ siteName, urls: [{ url }] });
});
