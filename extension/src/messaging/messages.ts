export type CallReply = { result?: unknown } | { error: { code: string; message: string; details: object } };

/** One document in one frame, as the browser itself reported it. */
export interface Frame {
  tabId: number;
  frameId: number;
  documentId: string;
  /** `null`, as text, for a sandboxed frame. */
  origin: string;
}

/** The field that the user is in, as its content script describes it. */
export interface FieldDescription {
  role: string;
  formKind: string;
  passwordRules?: string;
  minLength?: number;
  maxLength?: number;
}
