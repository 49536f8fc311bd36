import { type Button, rankOf } from './buttons.ts';
import { buttonsAfter, groupOf } from './group.ts';
import { createReader } from './reader.ts';
import { attributeOf, isControl, tagOf } from './tree.ts';
import type { ClassifyOptions, Form } from './types.ts';

const goesOn = ({ action }: Button) => action === 'sign-in' || action === 'next' || action === 'submit';

/** The best of a `<form>`'s buttons, unless another that says something else is as good. */
function bestOf(buttons: Button[]): Button | undefined {
  const rank = (button: Button) => rankOf(button) + (button.action === 'sign-in' ? 0.5 : 0);
  const [best, second] = buttons.filter(goesOn).sort((a, b) => rank(b) - rank(a));
  if (best) return second && rank(second) === rank(best) && second.words !== best.words ? undefined : best;

  // In a language that has no list here, the form's one submit button is still what Enter would press.
  const [only, another] = buttons.filter(({ submits, action }) => submits && action !== 'side');
  if (only?.action !== 'unknown' || another) return undefined;
  return only.words || attributeOf(only.element, 'type') ? only : undefined;
}

/** The button that signs in or goes on to the next step. It will be clicked, so any doubt gives undefined. */
export function findSubmitButton(form: Form, options: ClassifyOptions = {}): HTMLElement | undefined {
  const last = [...form.fields.keys()].at(-1);
  if (form.kind === 'other' || !last || !isControl(last)) return undefined;
  const group = groupOf(last, createReader(options));
  const buttons = buttonsAfter(last, group).filter(({ element }) => !element.hidden);
  if (tagOf(group.root) === 'form') return bestOf(buttons)?.element;

  // With no `<form>`, a later button may belong to anything else on the page.
  const first = buttons.find(({ action, words }) => action !== 'side' && words);
  return first && goesOn(first) ? first.element : undefined;
}
