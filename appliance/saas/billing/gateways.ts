import { createSecureContext } from 'node:tls';
import { z } from 'zod';
import type { Author } from '../../accounts/audit/audit.ts';
import { PlatformOption } from '../../accounts/platform-options.ts';
import { asRefusal } from '../../automation/faults.ts';
import { Refusal } from '../../contract/errors.ts';
import { GatewayType } from '../../contract/invoices.ts';
import { GatewayFields, SecretName, type GatewayInput } from '../../contract/payments.ts';
import { ServiceFault } from '../../contract/service-problems.ts';
import { iso } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ServiceFailure } from '../../platform/service-call.ts';
import type { Billing } from './billing.ts';
import { parsePixKey, plain } from './br-code.ts';

export const chosenGateway = new PlatformOption('gateway', GatewayType.nullable(), null);
export const gatewayFault = new PlatformOption('gatewayFault', ServiceFault.nullable(), null);

/** Each keeps its own, so that codes given out before a change of gateway are still looked up. */
const accountOption = (type: GatewayType) =>
  new PlatformOption(`gateway.${type}`, GatewayFields, {});

const Secrets = z.partialRecord(SecretName, z.string());

export async function accountAt({ db, secrets }: Platform, type: GatewayType) {
  const option = accountOption(type);
  const sealed = Secrets.parse(JSON.parse((await option.secret(db, secrets)) ?? '{}'));
  return { ...(await option.read(db)), ...sealed };
}

export const webhookTokenOf = ({ secrets }: Platform, type: GatewayType) =>
  secrets.derive('payment-webhook', type);

export const webhookUrlOf = (platform: Platform, type: GatewayType) =>
  `${platform.config.publicUrl}/webhooks/payments/${type}/${webhookTokenOf(platform, type)}`;

/** Keeps the latest failure of the gateway in use for the admin to see, until a call works. */
export async function noteOutcome(
  { db }: Platform,
  type: GatewayType,
  failure: ServiceFailure | null,
): Promise<void> {
  if (type !== (await chosenGateway.read(db)) || (!failure && !(await gatewayFault.read(db))))
    return;
  await db.write((tx) =>
    gatewayFault.save(
      tx,
      null,
      failure && { problem: failure.problem, detail: failure.message, at: iso(tx.now) },
    ),
  );
}

const NEEDED: Record<GatewayType, SecretName[]> = {
  pix: [],
  mercadopago: ['apiKey'],
  asaas: ['apiKey'],
  stripe: ['apiKey'],
  efi: ['clientSecret', 'certificate'],
};

function requireCertificate(base64: string): void {
  try {
    createSecureContext({ pfx: Buffer.from(base64, 'base64') });
  } catch {
    throw new Refusal('ERR_INVALID_CERTIFICATE', { field: 'certificate' });
  }
}

function checkedFields(input: GatewayInput) {
  const fields = GatewayFields.parse(input);
  for (const field of ['receiver', 'city'] as const)
    if (plain(fields[field] ?? '-') === '')
      throw new Refusal('ERR_INVALID_INPUT', { field }, 'a Pix code takes only Latin letters');
  if (fields.pixKey === undefined) return fields;
  const pixKey = parsePixKey(fields.pixKey);
  if (!pixKey) throw new Refusal('ERR_INVALID_PIX_KEY', { field: 'pixKey' });
  return { ...fields, pixKey };
}

/** Nothing is saved unless the gateway takes the credentials. */
export async function chooseGateway(
  billing: Billing,
  author: Author,
  input: GatewayInput,
): Promise<void> {
  const { type } = input;
  const fields = checkedFields(input);
  const given: Partial<Record<SecretName | 'type', string>> = input;
  const saved = await accountAt(billing, type);
  const hidden = Object.fromEntries(
    SecretName.options.map((name) => [name, given[name] ?? saved[name]]),
  );
  const missing = NEEDED[type].find((name) => !hidden[name]);
  if (missing) throw new Refusal('ERR_GATEWAY_SECRET_NEEDED', { field: missing }, missing);
  if (given.certificate) requireCertificate(given.certificate);

  if (type !== 'pix') {
    const gateway = billing.openGateway(type, { ...fields, ...hidden });
    await gateway.check().catch(asRefusal);
    if (fields.registersWebhook)
      await gateway.registerWebhook?.(webhookUrlOf(billing, type)).catch(asRefusal);
  }
  await billing.db.write(async (tx) => {
    await accountOption(type).save(tx, null, fields);
    await accountOption(type).saveSecret(tx, billing.secrets, JSON.stringify(hidden));
    await chosenGateway.save(tx, author, type);
    await gatewayFault.save(tx, null, null);
  });
}
