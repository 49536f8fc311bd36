import type { Box } from '../overlay.ts';

/** A page can measure the menu, so no size depends on what is in it. */
const HEIGHTS = { row: 52, expanded: 252 };
const [MIN_WIDTH, MAX_WIDTH, BUTTON_SIDE, GAP] = [280, 380, 24, 4];

export type MenuShape = 'button' | keyof typeof HEIGHTS;

/** Under the field, or over it where there is no room. As a button, inside its far end. */
export function menuBox(field: Box, shape: MenuShape, view: { width: number; height: number }, isRtl = false): Box {
  if (shape === 'button') {
    const left = field.left + (isRtl ? 2 * GAP : field.width - BUTTON_SIDE - 2 * GAP);
    return { left, top: field.top + (field.height - BUTTON_SIDE) / 2, width: BUTTON_SIDE, height: BUTTON_SIDE };
  }
  const width = Math.min(Math.max(field.width, MIN_WIDTH), MAX_WIDTH, view.width - 2 * GAP);
  const height = Math.min(HEIGHTS[shape], view.height);
  const [below, above] = [field.top + field.height + GAP, field.top - GAP - height];
  const top = below + height <= view.height ? below : above >= 0 ? above : view.height - height;
  const left = isRtl ? field.left + field.width - width : field.left;
  return { left: Math.max(GAP, Math.min(left, view.width - width - GAP)), top, width, height };
}

/** A frame may be no larger than its one field. */
export const hasRoomForRow = (field: Box, view: { width: number; height: number }): boolean =>
  view.width >= MIN_WIDTH - 60 && Math.max(field.top, view.height - field.top - field.height) >= HEIGHTS.row + GAP;
