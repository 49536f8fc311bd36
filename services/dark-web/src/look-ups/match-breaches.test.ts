import { expect, it } from 'vitest';
import { keyBreaches } from './match-breaches.ts';

const breach = (name, date, domain = null, title = name) => ({ name, title, date, domain, dataClasses: ['Names'] });
const keys = (...args) => keyBreaches(...args).map(({ key }) => key);

const KNOWN = keyBreaches(
  [
    breach('LinkedIn', '2012-05-05', 'linkedin.com'),
    breach('LinkedInScrape', '2021-04-08', 'linkedin.com'),
    breach('Collection1', '2019-01-07', null, 'Collection #1'),
  ],
  [],
  [],
);

it.each([
  ['its name', breach('collection-1', '2019'), 2],
  ['its name, without a date', breach('Linkedin', null), 0],
  ['its site and year', breach('LinkedIn-Scraped', '2021', 'linkedin.com'), 1],
  ['nothing, in another year', breach('LinkedIn', '2024', 'linkedin.com'), -1],
  ['nothing, when only the year is shared', breach('Combo', '2019'), -1],
])("matches another source's breach by %s", (_, other, index) => {
  const [key] = keys([other], [], KNOWN);
  expect(KNOWN.findIndex((known) => known.key === key)).toBe(index);
});

it("keeps one source's breaches apart, and their keys when a date is corrected", () => {
  const twins = [breach('Forum', '2021-03-01', 'forum.example'), breach('Forum!', '2021-12-01', 'forum.example')];
  const first = keyBreaches(twins, [], keyBreaches([breach('TheForum', '2021', 'forum.example')], [], []));
  expect(new Set(first.map(({ key }) => key)).size).toBe(2);
  expect(keys([{ ...twins[1], date: '2022-01-02' }], first, [])).toEqual([first[1].key]);
});
