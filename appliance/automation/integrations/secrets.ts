import { Refusal } from '../../contract/errors.ts';
import { SecretField, type IntegrationSettings } from '../../contract/integrations.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Secrets } from '../../platform/secrets.ts';
import type { IntegrationRow } from './tables.ts';

type Kept = Partial<Record<SecretField, string>>;

/** What decides where a secret is sent. */
type Account = Kept & { type?: string; url?: string; voiceProvider?: string; voiceUrl?: string };

const owner = (tenantId: number) => `integration:${tenantId}`;

const isSecret = ([name]: [string, unknown]) => SecretField.safeParse(name).success;

export function sealed(secrets: Secrets, tenantId: number, settings: IntegrationSettings) {
  const entries = Object.entries(settings);
  const plain = Object.fromEntries(entries.filter((entry) => !isSecret(entry)));
  const kept = Object.fromEntries(entries.filter((entry) => isSecret(entry) && entry[1]));
  return {
    settings: toJson(plain as IntegrationSettings),
    secrets: secrets.seal(owner(tenantId), toJson(kept)),
  };
}

export function secretsOf(secrets: Secrets, row: IntegrationRow): Kept {
  const text: Json<Kept> | null = secrets.open(owner(row.tenant_id), row.secrets);
  return fromJson(text) ?? {};
}

export const settingsOf = (secrets: Secrets, row: IntegrationRow): IntegrationSettings => ({
  ...fromJson(row.settings),
  ...secretsOf(secrets, row),
});

const siteOf = (url: string | undefined) => (url ? new URL(url).origin : '');

const destinationOf = (field: SecretField, { type = '', url, voiceProvider, voiceUrl }: Account) =>
  field === 'voiceKey'
    ? `${voiceProvider} ${siteOf(voiceUrl)}`
    : `${type.replace('-assistant', '')} ${siteOf(url)}`;

/** Fills in the secrets that were left out. None follows a change of address, or an admin could have it sent to them. */
export function withSavedSecrets<Given extends Account>(
  given: Given,
  saved: Account | undefined,
): Given {
  const lent = SecretField.options
    .filter(
      (field) =>
        given[field] === undefined &&
        saved?.[field] &&
        destinationOf(field, given) === destinationOf(field, saved),
    )
    .map((field) => [field, saved?.[field]]);
  return { ...given, ...(Object.fromEntries(lent) as Kept) };
}

function neededBy(settings: IntegrationSettings): SecretField[] {
  switch (settings.type) {
    case 'typebot':
    case 'webhook':
      return [];
    case 'hubsoft':
      return ['clientSecret', 'password'];
    case 'asaas':
      return ['apiKey'];
    case 'ixc':
    case 'sgp':
    case 'atlaz':
    case 'receitanet':
      return ['token'];
    default:
      // A server of one's own may ask for no key.
      return [
        ...(settings.url ? [] : ['apiKey' as const]),
        ...(settings.responseFormat === 'text' || settings.voiceUrl ? [] : ['voiceKey' as const]),
      ];
  }
}

export function requireSecrets(settings: IntegrationSettings): void {
  const given: Account = settings;
  const field = neededBy(settings).find((name) => !given[name]);
  if (field) throw new Refusal('ERR_SECRET_NEEDED', { field }, field);
}
