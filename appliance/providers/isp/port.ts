import type { BillingType, SettingsOf } from '../../contract/integrations.ts';

export interface Contract {
  id: string;
  customerId: string;
  /** The plan's name. Never an address or a login, since a CPF is no secret. */
  label: string;
  /** For debt. Null where the system does not say. */
  isBlocked: boolean | null;
}

export interface Payment {
  line?: string | null;
  pix?: string | null;
  /** To the PDF, or to a payment page. */
  link?: string | null;
  pdf?: Buffer;
}

export interface Invoice extends Payment {
  id: string;
  /** `YYYY-MM-DD`. */
  dueDate: string;
  cents: number;
}

/** Every call throws `ServiceFailure` when the system fails. A document has no punctuation. */
export interface BillingSystem {
  /** Shows that the address and credentials work. */
  check(): Promise<unknown>;
  /** Empty for an unknown document. */
  contractsOf(document: string): Promise<Contract[]>;
  openInvoicesOf(contract: Contract, document: string): Promise<Invoice[]>;
  /** What the list leaves out. It may create a charge at the bank, so it is only for the chosen invoice. */
  paymentOf?(invoice: Invoice): Promise<Payment>;
  /** False if the system says no. It uses up an allowance, so it is never repeated. */
  unlock?(contract: Contract): Promise<boolean>;
}

export type BillingSettings = SettingsOf<BillingType>;

export type OpenBilling = (settings: BillingSettings, signal?: AbortSignal) => BillingSystem;
