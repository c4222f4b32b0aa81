import { EventEmitter } from 'node:events';
import type { LineProblem, TrunkSettings } from '../../contract/call-lines.ts';
import type { Outcome } from '../../contract/calls.ts';
import type { LineKind } from '../../contract/phone.ts';
import type { MediaFrame } from '../../contract/phone-frames.ts';

/** One browser's softphone, as far as audio is concerned. */
export interface Handset extends EventEmitter<{
  sip: [text: string];
  audio: [samples: Buffer];
  closed: [];
}> {
  readonly tenantId: number;
  /** Never waits. Audio that the browser is too slow for is dropped. */
  send(frame: MediaFrame | Buffer): void;
  /** The browser's WebRTC answer to an offer, or with null its own offer. */
  negotiate(offer: string | null): Promise<string>;
}

/** Why a call could not be placed. After any but the first, another line may do better. */
export type CallFailure =
  'ERR_CALL_NO_NUMBER' | 'ERR_CALL_LIMIT' | 'ERR_CALL_LINE_BUSY' | 'ERR_CALL_FAILED';

export interface CallEvents {
  /** A call that goes out now has an id at the service. */
  placed: [callId: string];
  /** Again after each transfer. Null is a number outside. */
  answered: [by: Handset | null];
  /** One that was being rung will not answer. */
  declined: [by: Handset | null];
  /** What `tidy` and `recording` will need has changed. */
  traced: [trace: string];
  /** Once, and last. */
  ended: [outcome: Outcome, failure?: CallFailure];
}

/** No method throws, and no event is emitted before the turn in which the call was handed over ends. */
export interface LineCall extends EventEmitter<CallEvents> {
  /** Rings these until one answers. On a call that is under way, that is a transfer. */
  ring(handsets: readonly Handset[]): void;
  /** With null, whoever is being rung. */
  stopRinging(handset: Handset | null): void;
  /** For a provider whose handsets do not answer by themselves. */
  accept?(handset: Handset): void;
  mute?(isMuted: boolean): void;
  /** Only where a call can be transferred. `number` is as the line wants it. */
  forward?(number: string): void;
  /** `why` is what the caller is told, if it was never answered. */
  hangUp(why?: 'busy' | 'absent' | 'rejected'): void;
}

/** A call that has failed before it could be placed. */
export function unplaced(): LineCall {
  const call = new EventEmitter<CallEvents>();
  const end = () => void call.emit('ended', 'failed', 'ERR_CALL_FAILED');
  setImmediate(end);
  return Object.assign(call, { ring() {}, stopRinging() {}, hangUp() {} });
}

export interface LineAccount {
  /** See `LineRow.key`. */
  key: string;
  secret: string;
  trunk: TrunkSettings | null;
  isRecording: boolean;
}

export type LineState = { problem: null } | { problem: LineProblem; detail?: string };

/** Who is calling, and the call's id, each as the service gave it. */
export interface Arrival {
  number: string;
  name: string;
  callId: string;
}

export interface LineEvents {
  changed(state: LineState): void;
  incoming(arrival: Arrival, call: LineCall): void;
}

export interface Line {
  /** `number` is as the line wants it. */
  dial(number: string, handset: Handset): LineCall;
  /** Takes no more calls. Those under way go on. */
  close(): Promise<void>;
}

export const RECORDING_RATE = 8000;

/** A stretch of one side's speech, and the instant at which it began, in milliseconds. */
export interface Speech {
  at: number;
  samples: Int16Array;
}

export interface VoiceProvider {
  open(account: LineAccount, events: LineEvents): Line;
  plug?(handset: Handset): void;
  /** Whether this handset can be rung now. */
  reaches(handset: Handset): boolean;
  /** Ends what a crash left of a call. False if it must be tried again later. */
  tidy(trace: string): Promise<boolean>;
  /** Both sides of an ended call, roughly in order of time. It can be read more than once. */
  recording(trace: string): AsyncIterable<Speech>;
  forget(trace: string): Promise<void>;
  close(): Promise<void>;
}

/** Each is loaded when a line first needs it. */
export type VoiceProviders = Record<LineKind, () => Promise<VoiceProvider>>;
