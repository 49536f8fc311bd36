import { fillForm, type Form, submitSignIn } from '@holdfast/autofill';
import { tryCall } from '../../messaging/call.ts';
import { onCommands } from '../commands.ts';
import { noteFilled } from '../entered-text.ts';
import { focusedElement } from '../shadow-roots.ts';
import { CLASSIFY_OPTIONS, currentForm, fillableGroups, formAround, visibleRoles } from './current-form.ts';
import { describeField } from './describe-field.ts';
import { isFrameVisible } from './frame-visibility.ts';
import { withoutMenu } from './menu.ts';

/** A page may take a moment to enable its button. */
const SUBMIT_AFTER_MS = [50, 150, 400];

async function submitSoon(form: Form): Promise<void> {
  for (const delay of SUBMIT_AFTER_MS) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (submitSignIn(form, CLASSIFY_OPTIONS)) return;
  }
}

export function serveFilling(): void {
  onCommands({
    async 'form.report'({ surveyId }) {
      const groups = fillableGroups();
      const focused = focusedElement();
      const form = formAround(focused);
      const field = focused && form ? describeField(focused, form) : undefined;
      if (groups.length > 0) await tryCall('frames.report', { surveyId, groups, field });
    },

    async 'form.describe'({ group }) {
      const form = currentForm(group);
      if (!form || !(await isFrameVisible(form))) return undefined;
      return { roles: visibleRoles(form), formKind: form.kind };
    },

    async 'form.fill'({ group, values, submit }) {
      const [form, focused] = [currentForm(group), focusedElement()];
      if (!form || !(await isFrameVisible(form))) return [];
      const filled = await withoutMenu(() =>
        fillForm(form, values, {
          onFilled: noteFilled,
          // An address may have been typed on purpose, as for a gift.
          keep: (field) => group === 'identity' && field !== focused && field.value !== '' && !field.matches('select'),
        }),
      );
      if (submit && filled.length > 0) void submitSoon(form);
      return filled;
    },
  });
}
