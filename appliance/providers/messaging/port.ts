import type { Readable } from 'node:stream';
import type { Capabilities, CommentReply } from '../../contract/capabilities.ts';
import type { HubNetwork } from '../../contract/channel-fields.ts';
import type { ChannelProblem, ChannelType } from '../../contract/channels.ts';
import type {
  Card,
  Failure,
  FileKind,
  MessageExtras,
  MessageKind,
} from '../../contract/messages.ts';
import type { TemplateContent, TemplateVariable } from '../../contract/templates.ts';
import type { Log } from '../../platform/log.ts';

/** What the desk knows of a messaging service. An adapter knows nothing of tickets. */
export interface MessagingProvider {
  type: ChannelType;
  capabilities: Capabilities;
  /** For a type whose channels differ. `settings` has no secrets. */
  capabilitiesOf?(
    settings: Readonly<Record<string, unknown>>,
    network: HubNetwork | null,
  ): Capabilities;
  /** For a relay: the channels of an account. Throws an `Error` that is fit to show an admin. */
  listAccounts?(token: string): Promise<{ id: string; name: string; network: HubNetwork | null }[]>;
  /** Whether a channel receives by webhook when the appliance has this address. */
  usesWebhook(publicUrl: string): boolean;
  /** It is linked to a phone by a QR code, and can be unlinked. */
  pairs?: true;
  /** Set if its calls come to the one address that all Meta channels share. */
  meta?: MetaRouting;
  /** A repeated send cannot reach the customer twice, so one in doubt is simply retried. */
  sendIsRepeatable: boolean;
  /** There is no service to reach, so its channels are connected from the start. */
  connectionless?: true;
  /** Translates one raw payload. Never throws: what it cannot read becomes `unreadable`. */
  parse(payload: unknown): InboundEvent[];
  /** Cheap, and touches no network. */
  open(channel: ChannelSetup): ChannelClient;
}

/** An account, such as a phone number, and the business that it is in. */
export interface MetaAccount {
  accountId: string | null;
  businessId: string | null;
}

export interface MetaRouting {
  /** The account that a channel with these fields is for. */
  accountOf(fields: Readonly<Record<string, unknown>>): MetaAccount;
  /**
   * Cuts a webhook's body into payloads for `parse`, one for each message, status or other item,
   * malformed ones included. Gives none for another product's body, and never throws.
   */
  itemsOf(body: unknown): (MetaAccount & { payload: unknown })[];
}

/** A channel's own durable store, encrypted at rest: for a paired session's keys, say. */
export interface Vault {
  /** Leaves out the keys that have no value. */
  get(keys: readonly string[]): Promise<Map<string, string>>;
  /** All or nothing, and durable once it resolves. Null deletes. With `days`, the entries expire. */
  set(entries: ReadonlyMap<string, string | null>, options?: { days: number }): Promise<void>;
  clear(): Promise<void>;
}

/** In epoch milliseconds. `until` is the first instant that is left out. */
export interface Period {
  since: number;
  until: number;
}

export interface ChannelSetup {
  vault: Vault;
  /** The type's fields as the admin gave them, secrets included. */
  fields: Readonly<Record<string, unknown>>;
  /** What `claimAccount` last said. */
  network?: HubNetwork | null;
  /** The dates of history that the admin asked for, as instants. Only for a client that receives. */
  importPeriod?: Period;
  /** Null when the channel does not receive by webhook. */
  webhook: { url: string; secret: string } | null;
  log: Log;
}

/**
 * Each is there when `capabilities.lookups` names it, and is called only on the client whose `run`
 * is connected. Arguments and answers travel as JSON. They throw an `Error` that is fit to show.
 */
export interface Lookups {
  /** Takes every form of one number, as digits. Gives the account's identity, or null if there is none. */
  checkNumber(forms: string[]): Promise<Identity | null>;
  /** Leaves out what the service does not show. The desk fetches the picture, through its guard. */
  profile(address: string): Promise<{ name?: string; pictureUrl?: string }>;
  /** The phone's address book, without groups. */
  listContacts(): Promise<Peer[]>;
  participants(address: string): Promise<(Peer & { isAdmin: boolean })[]>;
  /** The messages come through `receive`, as imported, then or later. `latest` is the newest that we have. */
  fetchHistory(chat: {
    address: string;
    count: number;
    latest: { providerId: string; sentAt: number } | null;
  }): Promise<void>;
  /** Shows the customer that this message and the earlier ones were read. */
  markRead(message: { address: string; providerId: string }): Promise<void>;
}

export interface ChannelClient extends Partial<Lookups> {
  /**
   * Connects and receives until `signal` aborts, then resolves. It runs only in the process that
   * holds the channel's lease. It throws `ChannelDown` when the connection is lost, and the desk
   * runs it again after a pause.
   */
  run(session: ChannelSession, signal: AbortSignal): Promise<void>;
  /** Makes at most one delivery to the customer. Throws `SendFailure`. */
  send(message: OutboundMessage): Promise<Sent>;
  /** These three are there when `capabilities` says so. They are safe to repeat, and throw `SendFailure`. */
  edit?(target: MessageTarget, body: string): Promise<void>;
  react?(target: MessageTarget, emoji: string | null): Promise<void>;
  delete?(target: MessageTarget): Promise<void>;
  /** Fetches an incoming file by its `reference`. Throws `FileTooLarge`, or anything else to be retried. */
  download?(reference: string, signal: AbortSignal): Promise<Readable>;
  /** Whether a webhook call really comes from the service. */
  verifyWebhook?(headers: Readonly<Record<string, unknown>>): boolean;
  /** Cuts a webhook's body into payloads that hold no secret. Null if it shows that it is not the service's. */
  unpack?(body: unknown): unknown[] | null;
  /** For a Meta channel: whether its own app secret signed these bytes, and whether a handshake has its token. */
  verifySignature?(body: Buffer, headers: Readonly<Record<string, unknown>>): boolean;
  verifyHandshake?(token: string): boolean;
  /** These two throw an `Error` whose message is fit to show an admin. */
  listTemplates?(): Promise<TemplateContent[]>;
  register?(pin: string): Promise<void>;
  /** Tells the service that a payload is stored, where it wants more than a 200. Never throws. */
  acknowledge?(payload: unknown): Promise<void>;
  /** Unlinks the phone. Called while `run` is connected, just before its signal aborts. */
  logOut?(): Promise<void>;
  /** Stops the service from calling us, once the channel is archived. */
  release?(): Promise<void>;
}

/** The desk's side of a running channel. */
export interface ChannelSession {
  /**
   * Call once the credentials are seen to work, before changing anything at the service. Throws
   * `ChannelDown` if another channel already has this account.
   */
  claimAccount(account: { id: string; label: string; network?: HubNetwork }): Promise<void>;
  /** Shows the admin what links a phone. Call it with each new QR code: its text, or a PNG as a data URL. */
  pairing(offer: { qr: string; code?: string }): Promise<void>;
  connected(): Promise<void>;
  /** Resolves once every payload is stored. Only then may the service be told so. */
  receive(payloads: readonly unknown[]): Promise<void>;
}

/** A `phone` address starts with its digits, country code first. */
export type IdentityKind =
  | 'phone'
  | 'whatsapp-lid'
  | 'whatsapp-group'
  | 'meta-user'
  | 'messenger'
  | 'instagram'
  | 'telegram'
  | 'visitor';

export interface Identity {
  kind: IdentityKind;
  /** Exactly as the service gave it. */
  address: string;
}

/** The person or group on the other side. */
export interface Peer extends Identity {
  /** Other ids that the service shows to be the same person. Replies go to `address`. */
  aliases?: readonly Identity[];
  /** Empty if the service gives none. */
  name: string;
  isGroup: boolean;
}

export interface IncomingFile {
  /** What `download` needs. It must not expire, and must hold no secret. */
  reference: string;
  name: string;
  mimeType: string;
  size: number | null;
}

export interface IncomingMessage {
  type: 'message';
  peer: Peer;
  /** Unique within the channel. */
  providerId: string;
  /** The service's time, in epoch milliseconds; null if it gives none. */
  sentAt: number | null;
  kind: MessageKind;
  body: string;
  /** Staff sent it from the service's own app, or it is the echo of a send: the desk tells which. */
  fromMe?: boolean;
  /** From the phone's history: it opens no live ticket and is not unread. */
  imported?: boolean;
  /** The member who wrote it, in a group. */
  senderName?: string;
  /** Their ids, by which it is erased with them. */
  member?: Peer;
  file?: IncomingFile;
  extras?: Omit<MessageExtras, 'quoted' | 'template' | 'cards'>;
  quotedProviderId?: string;
}

export type InboundEvent =
  | IncomingMessage
  /** Carries the whole message, which is stored as new if the original never arrived. */
  | { type: 'edit'; message: IncomingMessage; editedAt: number }
  /** Replaces that sender's reactions to the message; none withdraws them. */
  | {
      type: 'reaction';
      providerId: string;
      /** A null id is our own side. */
      sender: { id: string | null; name: string | null };
      emojis: string[];
    }
  /** `messageId` is our own, where the service hands it back. It settles a send that was in doubt. */
  | {
      type: 'receipt';
      providerId: string;
      messageId?: number;
      status: 'sent' | 'error' | 'delivered' | 'read' | 'played';
      failure?: Failure;
    }
  /** All that we had sent to this address by then, in epoch milliseconds, has got this far. */
  | { type: 'watermark'; address: string; status: 'delivered' | 'read'; upTo: number }
  /** Its writer took it back. */
  | { type: 'deletion'; providerId: string }
  /** Someone known by any of the `former` ids now has those of `peer`, as after a change of number. */
  | { type: 'renumbered'; peer: Peer; former: readonly Identity[] }
  /** The service has shown that the peer's ids are one person's. Makes no contact. */
  | { type: 'linked'; peer: Peer }
  /** The adapter has rejected this call, as the channel's settings ask. */
  | { type: 'call-rejected'; peer: Peer; callId: string }
  | { type: 'templates-changed' }
  /** The service gave a chat a new address. Safe to repeat. */
  | { type: 'moved'; kind: IdentityKind; from: string; to: string }
  /** The payload is kept raw. With a `placeholder`, agents also see that something came. */
  | { type: 'unreadable'; reason: string; placeholder?: IncomingMessage };

export interface OutboundFile {
  kind: FileKind;
  name: string;
  mimeType: string;
  size: number;
  /** For a service that fetches files itself: signed, and good for six hours. */
  url: string;
  /** Opens the content from its start; may be called more than once. */
  open(): Promise<Readable>;
}

export interface OutboundMessage {
  id: number;
  address: string;
  /** Plain text, or the file's caption. It already fits `capabilities`. */
  body: string;
  file?: OutboundFile;
  /** Labels. A tap comes back as a text message with the label as its body. */
  buttons?: readonly string[];
  quotedProviderId?: string;
  /** With either, `body` says the same in words, for a service that has no such message. */
  location?: MessageExtras['location'];
  card?: { name: string; number: string };
  /** Sent in place of `body` and `buttons`, with `file` as its header. */
  template?: FilledTemplate;
  /** A carousel under `body`. A tap comes back as with `buttons`. */
  cards?: readonly (Card & { image: OutboundFile })[];
  /** Set if it answers the comment `quotedProviderId`. Then it is only text. */
  commentReply?: CommentReply;
  /** A person wrote it, after `windowHours` and within `agentWindowHours`. */
  isLate?: boolean;
}

export interface FilledTemplate {
  name: string;
  language: string;
  headerFile: TemplateContent['headerFile'];
  values: (TemplateVariable & { text: string })[];
}

export interface Sent {
  /** Null if the service gave none. Its echo then supplies it. */
  providerId: string | null;
  /** The chat's new address, if sending showed that it has one. */
  movedTo?: string;
}

export interface MessageTarget {
  address: string;
  providerId: string;
  hasFile: boolean;
  buttons?: readonly string[];
}

/**
 * - `retry`: the service certainly did not take it, and may later.
 * - `refused`: it certainly did not, and will not.
 * - `unknown`: it may or may not have.
 */
export type SendOutcome = 'retry' | 'refused' | 'unknown';

export class SendFailure extends Error {
  readonly outcome: SendOutcome;
  readonly failure: Failure;
  /** How long the service asked us to wait, in milliseconds. */
  readonly retryAfter: number | undefined;

  constructor(outcome: SendOutcome, failure: Failure, retryAfter?: number) {
    super(failure.detail ?? failure.reason);
    this.outcome = outcome;
    this.failure = failure;
    this.retryAfter = retryAfter;
  }
}

export class ChannelDown extends Error {
  readonly problem: ChannelProblem;
  /** How long to wait before the next try, in milliseconds. `Infinity` waits for an admin's restart. */
  readonly retryAfter: number | undefined;

  constructor(problem: ChannelProblem, detail: string = problem, retryAfter?: number) {
    super(detail);
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/** The service will never hand this file over. */
export class FileTooLarge extends Error {}
