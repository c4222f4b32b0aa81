export interface Option {
  id: string;
  label: string;
}

export type Bubble =
  | { type: 'text'; text: string }
  | { type: 'file'; url: string }
  | { type: 'wait'; seconds: number };

/** What the bot expects next. With `nothing`, it is to be continued without an answer. */
export type Expectation =
  | { type: 'text' | 'file' | 'payment' | 'nothing' | 'end' }
  | { type: 'choice'; options: Option[]; isMultiple: boolean };

export interface Stretch {
  sessionId: string;
  bubbles: Bubble[];
  expects: Expectation;
}

/** A chat bot that runs elsewhere. Every call throws `ServiceFailure` when it fails. */
export interface HostedBot {
  /** Reaches the bot without running it. */
  check(): Promise<void>;
  start(variables: Record<string, string>): Promise<Stretch>;
  /** Null if the session is gone. */
  answer(sessionId: string, text: string | undefined): Promise<Stretch | null>;
}

export interface BotAddress {
  url: string;
  slug: string;
  /** Whether texts may carry `*bold*` and `_italic_`. */
  hasMarkup: boolean;
  signal?: AbortSignal;
}

export type OpenBot = (address: BotAddress) => HostedBot;
