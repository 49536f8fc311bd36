import { expect, it } from 'vitest';
import { browserOf, isOffered, linkFor } from './browsers.ts';

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';

it.each([
  [`(X11; Linux x86_64) ${WEBKIT} Chrome/156.0.0.0 Safari/537.36`, 'chrome'],
  [`(Windows NT 10.0) ${WEBKIT} Chrome/156.0.0.0 Safari/537.36 OPR/140.0.0.0`, 'chrome'],
  [`(Windows NT 10.0) ${WEBKIT} Chrome/156.0.0.0 Safari/537.36 Edg/156.0.0.0`, 'edge'],
  ['(X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0', 'firefox'],
  [`(Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/26.0 Safari/605.1.15`, undefined],
  [`(iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT} CriOS/156.0 Mobile/15E148 Safari/604.1`, undefined],
  [`(Linux; Android 10; K) ${WEBKIT} Chrome/156.0.0.0 Safari/537.36`, undefined],
  ['(Android 16; Mobile; rv:153.0) Gecko/153.0 Firefox/153.0', undefined],
])('takes %s for %s', (userAgent, browser) => {
  expect(browserOf(`Mozilla/5.0 ${userAgent}`)).toBe(browser);
});

it('sends Edge to Chrome’s store if it has none of its own, and never Firefox', () => {
  const links = { chrome: 'https://store.example.test/', edge: null, firefox: null };
  const offer = { builds: { chromium: null, firefox: null }, links };
  expect(linkFor('edge', offer)).toBe(links.chrome);
  expect([isOffered('edge', offer), isOffered('firefox', offer)]).toEqual([true, false]);
});
