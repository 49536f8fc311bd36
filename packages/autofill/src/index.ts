export { classifyFields, findForm, findForms } from './classify/find-forms.ts';
export { findSubmitButton } from './classify/submit-button.ts';
export type { ClassifyOptions, Form, FormKind, Role } from './classify/types.ts';
