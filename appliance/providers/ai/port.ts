import type { AiType, Choice, VoiceProvider } from '../../contract/integrations.ts';

// Every call throws `ServiceFailure` when the service fails.

export interface Account<Type> {
  type: Type;
  /** The company's own address, in place of the provider's. */
  url?: string;
  key?: string;
}

export interface Line {
  role: 'user' | 'assistant';
  content: string;
}

export interface Question {
  model: string;
  instructions: string;
  lines: Line[];
  maxTokens?: number | null;
  temperature?: number | null;
  /** The model may ask for a person to take over. */
  mayHandOver?: boolean;
  signal?: AbortSignal;
}

/** `text` is empty only with `wantsPerson`. */
export interface Reply {
  text: string;
  wantsPerson: boolean;
}

export interface Recording {
  bytes: Buffer;
  mimeType: string;
  model: string;
  signal: AbortSignal;
}

export interface Utterance {
  text: string;
  /** Empty takes the provider's usual one. */
  model: string;
  voice: string;
  signal?: AbortSignal;
}

export interface AiServices {
  models(account: Account<AiType>): Promise<string[]>;
  ask(account: Account<AiType>, question: Question): Promise<Reply>;
  transcribe(account: Account<AiType>, recording: Recording): Promise<string>;
  voices(account: Account<VoiceProvider>): Promise<Choice[]>;
  /** Gives an MP3. */
  speak(account: Account<VoiceProvider>, utterance: Utterance): Promise<Buffer>;
}
