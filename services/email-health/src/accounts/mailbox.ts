/** What is stored of an email account. */
export interface Mailbox {
  /** Both as `parseMailbox` spells them. */
  address: string;
  domain: string;
  provider: string;
  description: string | null;
  ownsDomain: boolean;
}
