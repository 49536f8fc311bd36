/** Runs in the page. Times are on one clock for all pages, from an input to the frame after its effect. */
export function installClock() {
  const now = () => performance.timeOrigin + performance.now();
  for (const type of ['click', 'input']) addEventListener(type, () => (window.actedAt = now()), { capture: true });
  window.untilShown = (selector, text) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const shown = document.querySelector(selector)?.textContent;
        if (text ? shown?.toLowerCase() !== text : !shown) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(now())));
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true });
    });
  window.firstRowMs = window.untilShown('.vault-name').then((at) => at - performance.timeOrigin);
}

/** From the last click or keystroke of `act` on `actor`, until `page` shows `selector`, with `text` if that is given. */
export async function timeUntil(page, [selector, text], act, actor = page) {
  await page.evaluate((wanted) => void (window.shown = window.untilShown(...wanted)), [selector, text]);
  await act();
  return (await page.evaluate(() => window.shown)) - (await actor.evaluate(() => window.actedAt));
}

export async function repeat(rounds, measure) {
  const times = [];
  while (times.length < rounds) times.push(await measure(times.length));
  return times;
}
