export { Checkbox, Segmented, Select, Slider, Switch } from 'antd';
export * from './components/qr-code.tsx';
export * from './components/checks.tsx';
export * from './components/missing-checks.tsx';
export * from './components/part-fields.tsx';
export * from './components/secret-qr-code.tsx';
