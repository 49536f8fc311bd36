import type { KeyboardEvent } from 'react';

const ROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
const BUTTON_STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** Up and down go through the search box and the rows, left and right along a row, and typing goes to the search box. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { currentTarget: list, key, ctrlKey, metaKey, altKey, nativeEvent } = event;
  if (ctrlKey || metaKey || altKey || nativeEvent.isComposing) return;
  const target = event.target as HTMLElement;
  const stops = [...list.querySelectorAll<HTMLElement>('input, .row-main')];
  const row = target.closest('.row');
  const at = stops.indexOf(row?.querySelector('.row-main') ?? target);
  const [rowStep, buttonStep] = [ROW_STEPS[key], BUTTON_STEPS[key]];

  if (rowStep && at >= 0) {
    event.preventDefault();
    stops[Math.max(0, Math.min(stops.length - 1, at + rowStep))]?.focus();
  } else if (buttonStep && row) {
    const buttons = [...row.querySelectorAll<HTMLElement>('button')];
    buttons[buttons.indexOf(target) + buttonStep]?.focus();
  } else if (/^(\S|Backspace)$/u.test(key)) stops[0]?.focus();
}
