export interface PasswordFindings {
  /** `common` is by the bundled list of the passwords that leaks show most often. */
  exposure?: 'leaked' | 'common';
  isWeak: boolean;
  /** How many other accounts' logins have it. */
  reusedBy: number;
}

/** About a password that has just been filled. `origin` is its login's, if that has an address. */
type Advice = { kind: 'advice'; name: string; origin?: string } & PasswordFindings;

/** What is said in the card in a page's corner, and in the popup. The card is given all of it, so it holds no secret. */
export type Notice = Advice | { kind: 'save'; site: string } | { kind: 'saved'; name: string; isUpdate: boolean };

export type NoticeOf<Kind extends Notice['kind']> = Extract<Notice, { kind: Kind }>;

/** An answer names the notice that it is for, since another may have replaced it. The popup has no ticket. */
export interface NoticeRef {
  id: string;
  ticket: string;
}
