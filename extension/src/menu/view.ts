/** Plain DOM, since the menu has a tenth of a second to show. Its frame's size decides what is seen: see menu.css. */
import { icon, type IconName } from './icons.ts';

export interface Row {
  icon: IconName;
  title: string;
  detail?: string;
  onPick: (event: MouseEvent) => void;
}

export interface MenuView {
  /** What the menu is where it has no room for a row. */
  button: { label: string; onPick: (event: MouseEvent) => void };
  rows: Row[];
  /** The number of choices that only show when the menu is expanded. */
  hidden: number;
  onExpand: () => void;
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]) {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

function button(
  className: string,
  label: string | null,
  onclick: (event: MouseEvent) => void,
  ...children: (Node | string)[]
) {
  return Object.assign(element('button', className, ...children), { onclick, ariaLabel: label });
}

function rowOf({ icon: name, title, detail, onPick }: Row): HTMLElement {
  const text = element('span', 'text', element('bdi', 'title', title), ' ', element('bdi', 'detail', detail ?? ''));
  return button('row', null, onPick, icon(name), text);
}

export function draw({ button: { label, onPick }, rows, hidden, onExpand }: MenuView): void {
  const more = button(
    'more',
    hidden > 0 ? `Show ${hidden} more` : 'Show more',
    onExpand,
    hidden > 0 ? `+${hidden}` : '',
    icon('more'),
  );
  document
    .getElementById('root')
    ?.replaceChildren(button('mark', label, onPick, icon('mark')), element('main', 'rows', ...rows.map(rowOf)), more);
}

/** Moves the focus by this many rows, round the ends. */
export function moveFocus(step: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>('.row')];
  const index = rows.findIndex((row) => row === document.activeElement);
  rows.at(index < 0 ? 0 : (index + step) % rows.length)?.focus();
}
