import { type Button, rankOf } from './buttons.ts';
import { buttonsAfter, groupOf } from './group.ts';
import { createReader, type Reader } from './reader.ts';
import { partsBeside } from './surroundings.ts';
import { attributeOf, isControl, tagOf } from './tree.ts';
import type { ClassifyOptions, Form } from './types.ts';

const goesOn = ({ action }: Button) => action === 'sign-in' || action === 'next' || action === 'submit';

const isCandidate = ({ element, action }: Button) => action !== 'side' && !element.hidden;

/** The best button that says it goes on. Of two as good, Enter would press the first, but only if it submits. */
function bestOf(buttons: Button[]): Button | undefined {
  const rank = (button: Button) => rankOf(button) + (button.action === 'sign-in' ? 0.5 : 0);
  const [best, second] = buttons.filter(goesOn).sort((a, b) => rank(b) - rank(a));
  return best && !best.submits && second && rank(second) === rank(best) && second.words !== best.words
    ? undefined
    : best;
}

/** With an icon, or in a language that has no list here, a form's one submit button is still what Enter would press. */
function onlySubmitOf(buttons: Button[]): Button | undefined {
  const [only, another] = buttons.filter(({ submits }) => submits);
  if (only?.action !== 'unknown' || another) return undefined;
  return only.words || attributeOf(only.element, 'type') ? only : undefined;
}

/** Some pages put the button below the `<form>`, as in a dialog's footer. */
function buttonBelow(root: Element, { tree, buttonOf }: Reader): Button | undefined {
  const parts = partsBeside(root, 'nextSibling', tree);
  const first = parts.flatMap(({ kind, element }) => (kind === 'button' ? [buttonOf(element)] : [])).find(isCandidate);
  return first?.action === 'sign-in' || first?.action === 'next' ? first : undefined;
}

/**
 * The button that signs in or goes on to the next step. It will be clicked, so any doubt gives undefined.
 * Pass the options that found the form, or a button in a closed shadow root is missed.
 */
export function findSubmitButton({ kind, fields }: Form, options: ClassifyOptions = {}): HTMLElement | undefined {
  // The password and its button may be in the page already, waiting for a later step.
  const { isDisplayed = () => true } = options;
  const shown = [...fields.keys()].filter((field) => isDisplayed(field));
  const password = shown.findLast((field) => fields.get(field) === 'current-password');
  const last = password ?? shown.at(-1);
  if (kind === 'other' || !last || !isControl(last)) return undefined;

  const reader = createReader(options);
  const group = groupOf(last, reader);
  const buttons = buttonsAfter(last, group).filter((button) => isCandidate(button) && isDisplayed(button.element));
  if (tagOf(group.root) !== 'form') {
    // With no `<form>`, a later button may belong to anything else on the page.
    const first = buttons.find(({ words }) => words);
    return first && goesOn(first) ? first.element : undefined;
  }
  if (buttons.some(goesOn)) return bestOf(buttons)?.element;
  if (!buttons.some(({ submits }) => submits)) return buttonBelow(group.root, reader)?.element;
  return password && kind === 'sign-in' ? onlySubmitOf(buttons)?.element : undefined;
}
