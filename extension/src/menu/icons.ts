import type { MenuEntry } from '../background/menu/source.ts';

export type IconName = MenuEntry['icon'] | 'mark' | 'lock' | 'search' | 'more';

/** Strokes on a grid of 24. */
const PATHS: Record<IconName, string> = {
  mark: 'M12 3.5a2.6 2.6 0 1 0 .01 0M12 8.8V20M5 13a7 7 0 0 0 14 0',
  login: 'M12 4a4 4 0 1 0 .01 0M5 20a7 6 0 0 1 14 0',
  identity: 'M3 5h18v14H3zM9 9a1.5 1.5 0 1 0 .01 0M6 16a3 2 0 0 1 6 0M15 10h3M15 14h3',
  card: 'M3 6h18v12H3zM3 10h18',
  code: 'M12 4a8 8 0 1 0 .01 0M12 8v4l3 2',
  passkey: 'M8 8a4 4 0 1 0 .01 0M12 12h9M18 12v4M21 12v3',
  password: 'M12 4v16M5 8l14 8M19 8 5 16',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  search: 'M11 4a7 7 0 1 0 .01 0M16 16l4 4',
  more: 'm7 10 5 5 5-5',
};

export function icon(name: IconName): SVGElement {
  const create = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const [svg, path] = [create('svg'), create('path')];
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', PATHS[name]);
  svg.append(path);
  return svg;
}
