import { readPreference, writePreference } from '../cookies/preference-storage.ts';

const INVITED = 'holdfast.extension-invited';

export const isInvitationOver = () => readPreference(INVITED) !== null;

export function endInvitation(): void {
  writePreference(INVITED, '1');
}
