import { fillForm, findCovers, type Form } from '@holdfast/autofill';
import { tryCall } from '../../messaging/call.ts';
import type { FieldValues } from '../../messaging/commands.ts';
import { type FieldGroup, hasFailed } from '../../messaging/roles.ts';
import { onCommands } from '../commands.ts';
import { noteFilled } from '../entered-text.ts';
import { focusedElement } from '../shadow-roots.ts';
import { prepareSubmit } from './auto-submit.ts';
import { currentForm, fillableGroups, formAround, visibleRoles } from './current-form.ts';
import { describeField } from './describe-field.ts';
import { isFrameVisible, showsFrame } from './frame-visibility.ts';
import { withoutMenu } from './menu.ts';

/** Resolves to the roles that were filled, and the form as it is by then. */
async function fill(form: Form, group: FieldGroup, values: FieldValues): Promise<{ form: Form; filled: string[] }> {
  const focused = focusedElement();
  const options: Parameters<typeof fillForm>[2] = {
    covers: await findCovers(),
    onFilled: noteFilled,
    // An address may have been typed on purpose, as for a gift.
    keep: (field) => group === 'identity' && field !== focused && field.value !== '' && !field.matches('select'),
  };
  const filled: string[] = await fillForm(form, values, options);
  // A page may draw its other fields anew when one changes, as for a country.
  const fields = [...form.fields.keys()];
  const redrawn = fields.some((field) => !field.isConnected) && formAround(fields.find((field) => field.isConnected));
  if (!redrawn || redrawn.kind !== form.kind) return { form, filled };
  const rest = Object.fromEntries(Object.entries(values).filter(([role]) => !filled.includes(role)));
  return { form: redrawn, filled: [...filled, ...(await fillForm(redrawn, rest, options))] };
}

export function serveFilling(): void {
  onCommands({
    async 'form.report'({ surveyId }) {
      const groups = await fillableGroups();
      const focused = focusedElement();
      const form = formAround(focused);
      const field = focused && form ? describeField(focused, form) : undefined;
      if (groups.length > 0) await tryCall('frames.report', { surveyId, groups, field });
    },

    async 'form.describe'({ group }) {
      const form = await currentForm(group);
      if (!form || !(await isFrameVisible(form))) return undefined;
      return { roles: visibleRoles(form, { covers: await findCovers() }), formKind: form.kind };
    },

    async 'form.fill'({ group, values, submit }) {
      const found = await currentForm(group);
      if (!found || !(await isFrameVisible(found))) return [];
      const submitSoon = prepareSubmit();
      const { form, filled } = await withoutMenu(
        () => fill(found, group, values),
        // The menu is where the user is told of a failure.
        (result) => hasFailed(values, result.filled),
      );
      if (submit && !hasFailed(values, filled)) void submitSoon(form, values.username);
      return filled;
    },

    'frame.shows': showsFrame,
  });
}
