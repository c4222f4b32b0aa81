import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import Srf from 'drachtio-srf';
import { SECOND } from '../../../platform/clock.ts';

// drachtio-srf's own types leave out, or misstate, much of what it does. These are the parts we use.

export interface Address {
  host: string;
  port: number;
}

export interface Content {
  headers?: Record<string, string>;
  body?: string;
}

export interface SipMessage {
  body: string;
  get(header: string): string | undefined;
}

export interface SipReply extends SipMessage {
  status: number;
  reason: string;
}

export interface SipRequest extends SipMessage, EventEmitter<{ cancel: []; response: [SipReply] }> {
  method: string;
  uri: string;
  source_address: string;
  calledNumber: string;
  callingNumber: string;
  callingName: string;
  stackDialogId?: string;
  cancel(): void;
}

export interface Responder {
  send(status: number, content?: Content): void;
}

export interface Dialog extends EventEmitter<{
  destroy: [];
  refresh: [];
  modify: [SipRequest, Responder];
  info: [SipRequest, Responder];
  refer: [SipRequest, Responder];
}> {
  id: string;
  connected: boolean;
  local: { sdp: string; contact: string };
  remote: { sdp: string };
  destroy(): Promise<unknown>;
  request(
    options: Content & { method: string },
    heard: (error: Error | null, reply: SipReply) => void,
  ): void;
}

export interface Routing {
  headers: Record<string, string>;
  proxy?: string;
  auth?: { username: string; password: string };
}

export type Handler = (request: SipRequest, responder: Responder) => void;

export interface Sip extends Record<'invite' | 'register' | 'options', (handle: Handler) => void> {
  request(
    uri: string,
    options: Partial<Routing> & { method: string; stackDialogId?: string },
    sent: (error: Error | null, request: SipRequest) => void,
  ): void;
  createUAS(
    request: SipRequest,
    responder: Responder,
    options: { localSdp: string },
  ): Promise<Dialog>;
  createUAC(
    uri: string,
    options: Routing & { localSdp: string },
    progress: {
      cbRequest(error: Error | null, request?: SipRequest): void;
      cbProvisional(reply: SipReply): void;
    },
  ): Promise<Dialog>;
}

export interface Connection {
  sip: Sip;
  version: string;
  closed: Promise<void>;
  close(): void;
}

const PATIENCE = 5 * SECOND;

/**
 * One connection to drachtio's admin port, which is never retried. `onFault` hears what the library
 * throws while it reads a message: left alone, that would end the process.
 */
export function connectTo(
  address: Address,
  secret: string,
  onFault: (error: unknown) => void,
): Promise<Connection> {
  const srf = new Srf();
  const options = { ...address, secret, reconnect: { maxAttempts: 1 }, enablePing: true };
  void srf.connect(options);
  // The library offers neither its socket nor a way to catch those faults, so its version is pinned.
  const wire = (srf as unknown as { app: { client: { wp: EventEmitter } } }).app.client.wp;
  let socket: Socket | undefined;
  wire.on('connect', (opened: Socket) => {
    socket = opened;
    const [read] = opened.listeners('data') as ((bytes: Buffer) => void)[];
    opened.removeAllListeners('data').on('data', (bytes: Buffer) => {
      try {
        read?.(bytes);
      } catch (error) {
        onFault(error);
        opened.destroy();
      }
    });
  });
  const [handle] = wire.listeners('msg') as ((...parts: unknown[]) => void)[];
  wire.removeAllListeners('msg').on('msg', (...parts: unknown[]) => {
    try {
      handle?.(...parts);
    } catch (error) {
      onFault(error);
    }
  });
  const closed = new Promise<void>((resolve) => wire.once('close', () => resolve()));

  return new Promise((resolve, reject) => {
    const fail = (error: Error) => {
      socket?.destroy();
      reject(error);
    };
    const timer = setTimeout(fail, PATIENCE, new Error('drachtio did not answer'));
    void closed.then(() => {
      clearTimeout(timer);
      // The reason, if there is one, is emitted a turn late.
      setImmediate(reject, new Error('drachtio closed the connection'));
    });
    srf.on('error', fail);
    srf.on('connect', (error: Error | null, _addresses: string, version: string = '') => {
      clearTimeout(timer);
      if (error) return fail(new Error('drachtio refused the secret'));
      resolve({ sip: srf as unknown as Sip, version, closed, close: () => socket?.destroySoon() });
    });
  });
}

/** The status with which the other side refused, or 503 if the request never left. */
export const statusOf = (error: unknown) =>
  error instanceof Error && 'status' in error && typeof error.status === 'number'
    ? error.status
    : 503;
