import { readButton } from './buttons.ts';
import { ancestorsOf, attributeOf, createTree } from './tree.ts';
import type { ClassifyOptions, Form } from './types.ts';

/** `may-send` is a press that only what the page does next can settle, such as on an icon. */
export type Press = 'sends' | 'may-send';

const BUTTON = 'button, input:is([type=submit], [type=button], [type=image]), a, [role=button], [onclick]';
const NO_BUTTON = 'input, select, option, textarea, label, [type=reset], [role=checkbox], [role=switch], [role=tab]';
const LEVELS_IN_BUTTON = 5;
/** An element that says more than this is a part of the page. */
const MAX_BUTTON_TEXT = 60;

const matches = (element: Element, selector: string) => Element.prototype.matches.call(element, selector);

/** Whether pressing `target` sends the form. Unlike `findSubmitButton`, it takes whatever a page uses as a button. */
export function judgePress(target: Element, form: Form, options: ClassifyOptions = {}): Press | undefined {
  const tree = createTree(options);
  const path = [target, ...ancestorsOf(target, tree)];
  const near = path.slice(0, LEVELS_IN_BUTTON).filter((element) => element instanceof HTMLElement);
  const marked = near.find((element) => matches(element, `${BUTTON}, ${NO_BUTTON}`));
  const element = marked ?? near[0];
  if (!element || (marked && (!matches(marked, BUTTON) || matches(marked, '[type=reset], [role=tab]')))) return;

  const { action, words, submits } = readButton(element, tree);
  if (action === 'side' || words.length > MAX_BUTTON_TEXT) return;
  const owner = 'form' in element ? element.form : undefined;
  const isInside = path.includes(form.root) || owner === form.root;
  if (submits && owner && isInside && words) return 'sends';

  // Another form's button, unless that `<form>` is round the whole page.
  if (owner instanceof Element && !isInside && !ancestorsOf(form.root, tree).includes(owner)) return;
  // The way from a sign-in to a sign-up, or back.
  if ((action === 'sign-up' && form.kind === 'sign-in') || (action === 'sign-in' && form.kind === 'sign-up')) return;
  const isKnown = action !== 'unknown';
  const leadsAway = matches(element, 'a') && !/^(#|javascript:|$)/i.test(attributeOf(element, 'href') ?? '');
  if (leadsAway) return isKnown && isInside ? 'may-send' : undefined;
  const looksPressable = marked !== undefined || getComputedStyle(element).cursor === 'pointer';
  if (looksPressable && words && (isInside || (isKnown && action !== 'other'))) return 'sends';
  return looksPressable || isKnown ? 'may-send' : undefined;
}
