/** Longer text is no username or password, and is not sent. */
export const MAX_ENTRY_LENGTH = 1024;

/** With a draft's id, the key in `storage.local` that says that its form was sent. */
export const SENT_MARK = 'sent:';

export interface Username {
  text: string;
  /** False if the page put it there. */
  isEntered: boolean;
}

/** A form as the user sent it. Its passwords are only ever what the user or the extension entered. */
export interface SubmittedForm {
  url: string;
  formKind: string;
  username?: Username;
  currentPassword?: string;
  /** The new password and its confirmation, with '' for one that was left empty. */
  newPasswords: string[];
  /** The password that would be saved began as a value from the extension. */
  isFilled: boolean;
}
