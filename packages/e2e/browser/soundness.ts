import { inFull } from '@holdfast/service-kit/testing';
import { expect } from '@playwright/test';
import axe from 'axe-core';

const DARK_PHONE = ['dark', 360];
/** For tests that only look. The journeys check their own screens in the light theme at desktop width. */
export const LOOKS = inFull([['light', 1280], DARK_PHONE], [DARK_PHONE]);

/** No serious fault that axe can find, and no sideways scrolling. */
export async function expectSound(page) {
  // A spinner never finishes.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Describing all that passes would take axe longer than checking it.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
