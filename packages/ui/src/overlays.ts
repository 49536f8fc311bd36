export { Drawer, Dropdown, Popover } from 'antd';
export * from './components/dialog.tsx';
export * from './components/tooltip.tsx';
