export { Palette as QuickFind } from '../palette/palette.tsx';
