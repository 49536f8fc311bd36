/** The questions that are put to the user in the popup, which no page can cover or restyle. */
import type { FieldDescription, Frame } from './messages.ts';
import type { Ceremony } from './passkeys.ts';

/** Why an item is not simply filled. */
export type Concern =
  | { kind: 'related' | 'other-site' | 'insecure'; savedHost: string }
  | { kind: 'embedded'; topHost: string }
  | { kind: 'sandboxed' | 'no-address' | 'personal' };

/** A saved password has been entered on `host`, where it does not belong. */
interface WrongSite {
  kind: 'wrong-site';
  host: string;
  /** Those that have the password, each with the origin that it is saved for. */
  logins: { id: string; name: string; username?: string; origin: string }[];
  /** The host is right, but the page came over plain http. */
  isInsecure: boolean;
  canRemember: boolean;
}

/** A prompt ends with the document in its `frame`, unless it is a warning about that document. */
export type Prompt = { frame: Frame } & (
  | ({ kind: 'passkey' } & Ceremony)
  | { kind: 'choose'; field: FieldDescription }
  | WrongSite
  | { kind: 'confirm-fill'; itemId: string; name: string; host: string; concerns: Concern[]; canRemember: boolean }
);

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;

/** An answer names the prompt that it is for, since another may have replaced it. */
export interface PromptRef {
  tabId: number;
  id: string;
}
