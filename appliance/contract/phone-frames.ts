import { z } from 'zod';
import { Direction, Outcome } from './calls.ts';
import type { RefusalBody } from './errors.ts';
import { LineKind } from './phone.ts';

// The softphone's one socket. Text frames are JSON, as below. Binary frames are a WhatsApp call's
// audio: mono, 16-bit little-endian, at 16 kHz.

export const PHONE_PATH = '/voice/phone';

export const phoneLimits = {
  frameBytes: 32 * 1024,
  phonesPerUser: 10,
  dialsPerMinute: 30,
  /** How long an ended call stays on the screen, in milliseconds. */
  resetDelay: 3500,
  ringSeconds: 60,
  transferSeconds: 25,
  callHours: 4,
} as const;

const RecordId = z.number().int().positive();
const Typed = z.string().trim().min(1).max(40);

/** A contact, whose number the user need not see, or a number as typed. */
const Callee = z.object({
  contactId: RecordId.optional(),
  ticketId: RecordId.optional(),
  number: Typed.optional(),
});
export type Callee = z.infer<typeof Callee>;

export const FromPhone = z.discriminatedUnion('type', [
  /** The first frame, since a token must not travel in an address. */
  z.object({ type: z.literal('hello'), token: z.string() }),
  z.object({ type: z.literal('sip'), text: z.string() }),
  /** Answers `negotiate`. */
  z.object({ type: z.literal('sdp'), sdp: z.string() }),
  /** The user's other lines of the kind are tried after `lineId`. */
  Callee.extend({ type: z.literal('dial'), kind: LineKind, lineId: RecordId.optional() }),
  /** For a WhatsApp call. A SIP call is answered in SIP. */
  z.object({ type: z.literal('accept') }),
  /** Rejects, cancels or ends, as the call stands. */
  z.object({ type: z.literal('hang-up') }),
  z.object({ type: z.literal('mute'), isMuted: z.boolean() }),
  z.object({ type: z.literal('transfer'), userId: RecordId.optional(), number: Typed.optional() }),
  /** A call through the user's own PBX passes us by, so the browser reports it for the log. */
  Callee.extend({ type: z.literal('pbx-started'), direction: Direction }),
  z.object({ type: z.literal('pbx-answered') }),
  z.object({ type: z.literal('pbx-ended'), outcome: Outcome }),
]);
export type FromPhone = z.infer<typeof FromPhone>;

export type CallState =
  | 'offer'
  | 'outcoming_calling'
  | 'accept'
  | 'terminate'
  | 'reject'
  | 'accept_elsewhere'
  | 'reject_elsewhere';

/** A call as one phone sees it. */
export interface Call {
  id: number;
  /** As in the log. For a call that goes out, null until the line has placed it. */
  call_id: string | null;
  kind: LineKind;
  direction: Direction;
  status: CallState;
  outcome: Outcome | null;
  contactId: number | null;
  contact_name: string | null;
  /** The name that the caller announced, which need not be the contact's. */
  tag: string | null;
  picture_profile: string | null;
  /** Null if it is hidden from the user, or was withheld. */
  phone: string | null;
  ticketId: number | null;
  /** The line's name. */
  inbox_name: string | null;
  /** The WhatsApp line that carries it, by its id: its token stays on the server. */
  whatsapp_instance: number | null;
  /** When it was first answered. A transfer keeps it. */
  active_start_date: string | null;
  /** In seconds, from then until this frame. */
  duration: number | null;
  /** Who is handing the call over. */
  transferredBy: string | null;
  isRecorded: boolean;
  dtmf: 'rtp' | 'info';
}

export interface SipAccount {
  uri: string;
  password: string;
}

export interface IceServer {
  urls: string;
  username?: string;
  credential?: string;
}

/** What a provider asks of the browser, to set the audio up. */
export type MediaFrame =
  /** The account at our own registrar, which lasts as long as the socket. */
  | { type: 'sip-account'; account: SipAccount }
  | { type: 'sip'; text: string }
  /** Send an INVITE to this address. */
  | { type: 'invite'; target: string }
  /** Reply with an `sdp`: an answer to this WebRTC offer, or with null an offer. */
  | { type: 'negotiate'; offer: string | null }
  | { type: 'negotiated'; answer: string }
  /** Audio now travels in binary frames. */
  | { type: 'relay' };

export type ToPhone =
  | MediaFrame
  | { type: 'ready'; iceServers: IceServer[]; pbx: (SipAccount & { socket: string }) | null }
  | { type: 'call'; call: Call }
  /** Answers `pbx-started`. `target` is what to dial. */
  | { type: 'pbx-call'; call: Call; target: string | null }
  | { type: 'refused'; refusal: RefusalBody };
