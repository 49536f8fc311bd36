export { classifyFields, findForm, findForms } from './classify/find-forms.ts';
export { judgePress, type Press } from './classify/press.ts';
export { findSubmitButton } from './classify/submit-button.ts';
export type { ClassifyOptions, Form, FormKind, Role } from './classify/types.ts';
export { fillForm, isFillable, type RoleValues } from './fill/fill-form.ts';
export { submitSignIn } from './fill/submit.ts';
export { isDisplayed, isVisible, renderedAncestors } from './fill/visibility.ts';
