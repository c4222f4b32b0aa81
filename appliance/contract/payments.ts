import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Credential, Done, Id, Wording } from './fields.ts';
import { GatewayType, invoiceLimits } from './invoices.ts';
import { ChosenTemplate, TemplateChoice } from './sending.ts';
import { ServiceFault } from './service-problems.ts';

export const CERTIFICATE_BYTES = 24 * 1024;

const PixKey = z.string().trim().min(1).max(77);
/** Left out, the saved one stays. */
const Secret = Credential.optional();

export const GatewayInput = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('pix'),
    pixKey: PixKey,
    receiver: z.string().trim().min(1).max(25),
    city: z.string().trim().min(1).max(15),
  }),
  z.object({ type: z.literal('mercadopago'), apiKey: Secret, webhookSecret: Secret }),
  z.object({ type: z.literal('asaas'), apiKey: Secret, webhookSecret: Secret }),
  z.object({ type: z.literal('stripe'), apiKey: Secret, webhookSecret: Secret }),
  z.object({
    type: z.literal('efi'),
    pixKey: PixKey,
    clientId: Credential.min(1),
    clientSecret: Secret,
    /** The `.p12` file. */
    certificate: z
      .base64()
      .max((CERTIFICATE_BYTES / 3) * 4)
      .optional(),
    /** A key has one webhook, so this replaces any other system's. */
    registersWebhook: z.boolean().default(false),
  }),
]);
export type GatewayInput = z.infer<typeof GatewayInput>;

export const SecretName = z.enum(['apiKey', 'webhookSecret', 'clientSecret', 'certificate']);
export type SecretName = z.infer<typeof SecretName>;

export const GatewayFields = z
  .object({
    pixKey: z.string(),
    receiver: z.string(),
    city: z.string(),
    clientId: z.string(),
    registersWebhook: z.boolean(),
  })
  .partial();

/** What a reminder's text may hold, beside the usual variables. */
export const reminderVariables = ['company', 'invoice', 'value', 'dueDate', 'link'] as const;

export const Reminders = z.object({
  whatsappId: z.number().nullable(),
  message: z.string(),
  template: ChosenTemplate.nullable(),
});
export type Reminders = z.infer<typeof Reminders>;

export const PaymentSettings = z.object({
  gateway: GatewayType.nullable(),
  gateways: z.array(
    z.object({
      type: GatewayType,
      fields: GatewayFields,
      savedSecrets: z.array(SecretName),
      webhookUrl: z.string(),
    }),
  ),
  /** The gateway's latest failure, until a call works again. */
  fault: ServiceFault.nullable(),
  reminders: Reminders,
  graceDays: z.number(),
});
export type PaymentSettings = z.infer<typeof PaymentSettings>;

export const getPaymentSettings = endpoint({
  method: 'GET',
  path: '/admin/payments',
  summary: 'How companies pay, are reminded and are locked; never a secret',
  access: 'platform.manage',
  reply: PaymentSettings,
});

export const setGateway = endpoint({
  method: 'PUT',
  path: '/admin/payments/gateway',
  summary: "Try a gateway's credentials, save them, and make new charges with it",
  access: 'platform.manage',
  body: GatewayInput,
  reply: Done,
});

export const removeGateway = endpoint({
  method: 'DELETE',
  path: '/admin/payments/gateway',
  summary: 'Stop offering Pix. Codes already given out are still watched',
  access: 'platform.manage',
  reply: Done,
});

export const setReminders = endpoint({
  method: 'PUT',
  path: '/admin/payments/reminders',
  summary: "Choose the main company's channel that sends reminders, or none",
  access: 'platform.manage',
  body: z.object({
    whatsappId: Id('channel').nullable(),
    /** Empty for the usual text, in each company's language. */
    message: Wording.default(''),
    template: TemplateChoice.nullable().default(null),
  }),
  reply: Done,
});

export const setGraceDays = endpoint({
  method: 'PUT',
  path: '/admin/payments/grace',
  summary: 'For how many days after its due date a company is still let in',
  access: 'platform.manage',
  body: z.object({ graceDays: z.number().int().min(0).max(invoiceLimits.graceDays) }),
  reply: Done,
});

export const receivePaymentNotice = endpoint({
  method: 'POST',
  path: '/webhooks/payments/{gateway}/{token}',
  summary: "A gateway's notice, which only has the charges that it names looked up",
  access: 'public',
  params: z.object({ gateway: GatewayType, token: z.string().max(100) }),
  rawBodyBytes: 256 * 1024,
  reply: z.object({}),
});
