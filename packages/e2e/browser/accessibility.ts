import { inFull } from '@holdfast/service-kit/testing';
import { expect } from '@playwright/test';
import axe from 'axe-core';

const DARK_PHONE = ['dark', 360];
/**
 * Colour schemes and widths, for tests of appearance. The journeys check their own screens in the light theme at
 * desktop width.
 */
export const APPEARANCES = inFull([['light', 1280], DARK_PHONE], [DARK_PHONE]);

/** Runs in the page. A change of theme or size takes effect with the next frame, and only then starts its transitions. */
async function waitForAnimations() {
  for (;;) {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    // A spinner never finishes.
    const running = document
      .getAnimations()
      .filter(({ effect, playState }) => playState === 'running' && effect.getComputedTiming().endTime !== Infinity);
    if (running.length === 0) return;
    await Promise.allSettled(running.map(({ finished }) => finished));
  }
}

/** No serious violation that axe can find, and no sideways scrolling. */
export async function expectAccessible(page) {
  await page.evaluate(waitForAnimations);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Describing all that passes would take axe longer than checking it.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
