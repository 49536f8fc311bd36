export { classifyFields, findForm, findForms, findFormsInTurns } from './classify/find-forms.ts';
export { judgePress, type Press } from './classify/press.ts';
export { findSubmitButton } from './classify/submit-button.ts';
export type { ClassifyOptions, Form, FormKind, Role } from './classify/types.ts';
export { findCovers } from './fill/covers.ts';
export { fillForm, isFillable, type RoleValues } from './fill/fill-form.ts';
export { renderedAncestors } from './fill/paint.ts';
export { submitSignIn } from './fill/submit.ts';
export { boxOf, isDisplayed, isVisible, type Look, type Part } from './fill/visibility.ts';
