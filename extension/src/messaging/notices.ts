/** What is said in the card in a page's corner, and in the popup. The card is given all of it, so it holds no secret. */
export type Notice = { kind: 'saved'; name: string; isUpdate: boolean };

export type NoticeOf<Kind extends Notice['kind']> = Extract<Notice, { kind: Kind }>;

/** An answer names the notice that it is for, since another may have replaced it. The popup has no ticket. */
export interface NoticeRef {
  id: string;
  ticket: string;
}
