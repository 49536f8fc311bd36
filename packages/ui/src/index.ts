// The light entry, which the sign-in page loads. Anything that floats over the page is in `overlays`.
export { Button, type InputRef, Tabs } from 'antd';
export * from './components/badge.tsx';
export * from './components/choice.tsx';
export * from './components/empty-state.tsx';
export * from './components/field.tsx';
export * from './components/figures.tsx';
export * from './components/help-topic.tsx';
export * from './components/inputs.tsx';
export * from './components/loading.tsx';
export * from './components/notice.tsx';
export * from './components/page.tsx';
export * from './components/rows.tsx';
export * from './components/secret-text.tsx';
export * from './components/strength-meter.tsx';
export * from './components/why.tsx';
export * from './theme.tsx';
