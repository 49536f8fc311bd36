export { ensureTemplate as default } from '@holdfast/service-kit/testing';
