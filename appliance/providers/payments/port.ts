import type { GatewayType } from '../../contract/invoices.ts';

/** A gateway proper. A plain key has no service behind it. */
export type GatewayName = Exclude<GatewayType, 'pix'>;

export interface Account {
  apiKey?: string;
  webhookSecret?: string;
  pixKey?: string;
  clientId?: string;
  clientSecret?: string;
  /** A `.p12` file in base64. */
  certificate?: string;
}

export interface Order {
  /** 32 letters and digits of ours. The same order again gives the same charge. */
  reference: string;
  cents: number;
  description: string;
  expiresAt: number;
  payer: { name: string; email: string; document: string | null };
}

export interface Charge {
  id: string;
  code: string;
  expiresAt: number;
}

export interface Standing {
  status: 'pending' | 'paid' | 'refunded' | 'closed';
  cents: number;
}

export interface Notice {
  header(name: string): string | undefined;
  query: URLSearchParams;
  bytes: Buffer;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

/** Its calls throw `ServiceFailure`. */
export interface Gateway {
  needsDocument: boolean;
  /** Tries the credentials. */
  check(): Promise<unknown>;
  charge(order: Order): Promise<Charge>;
  lookUp(id: string): Promise<Standing>;
  /** The ids of the charges that a webhook is about, or null if its signature is wrong. */
  chargesIn(notice: Notice): string[] | null;
  /** Only where the gateway's own panel cannot. */
  registerWebhook?(url: string): Promise<void>;
}

export type OpenGateway = (name: GatewayName, account: Account) => Gateway;
