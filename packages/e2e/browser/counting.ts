import { expect } from '@playwright/test';

/**
 * Counts what a person does in the page while `job` runs: each click or tap, each key that is not typing, and each
 * field typed into. The page's own events are counted, so a test cannot leave a step out.
 */
export async function countActions(page, job) {
  const name = `count${crypto.randomUUID().replaceAll('-', '')}`;
  const actions = [];
  await page.exposeFunction(name, (action) => void actions.push(action));
  const listen = (report) => {
    let typingIn;
    const on = (type, describe) =>
      addEventListener(
        type,
        (event) => {
          const action = event.isTrusted || event.target instanceof HTMLSelectElement ? describe(event) : undefined;
          if (action) (window[`${report}Sent`] ??= []).push(window[report](action));
        },
        true,
      );
    on('pointerdown', ({ target }) => {
      typingIn = undefined;
      return `click ${target.closest('[aria-label]')?.ariaLabel ?? ''} ${target.textContent.slice(0, 30)}`;
    });
    on('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
      const isTyping = (key.length === 1 || key === 'Backspace') && !ctrlKey && !metaKey && !altKey;
      if (isTyping || ['Control', 'Shift', 'Alt', 'Meta'].includes(key)) return undefined;
      typingIn = undefined;
      return `press ${key}`;
    });
    on('input', ({ target }) => {
      if (target === typingIn || ['checkbox', 'radio'].includes(target.type)) return undefined;
      typingIn = target;
      return 'type';
    });
  };
  const script = await page.addInitScript(listen, name);
  await page.evaluate(listen, name);
  await job();
  await page.evaluate((report) => Promise.all(window[`${report}Sent`] ?? []), name);
  await script.dispose();
  return [...actions];
}

/** Runs `job`, and fails if it takes another number of actions. */
export async function inActions(page, count, job) {
  expect(await countActions(page, job)).toHaveLength(count);
}
