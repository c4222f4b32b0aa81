import { t } from 'i18next';
import type { z } from 'zod';
import {
  IntegrationSettings,
  SecretField,
  type Integration,
  type IntegrationType,
} from '../../../appliance/contract/integrations.ts';

/** Fields hold what was typed; the contract's schema says what that must be. */
export type Values = Record<string, unknown>;

/** A `Select` of queues holds this for none. */
export const NO_QUEUE = 0;

const LEFT_OUT_WHEN_BLANK: readonly string[] = [...SecretField.options, 'url', 'voiceUrl'];

function shapeOf(type: IntegrationType): Record<string, z.ZodType> {
  return (
    IntegrationSettings.options.find((option) => option.shape.type.safeParse(type).success)
      ?.shape ?? {}
  );
}

/** A new one starts with a way for the customer to reach a person. */
export function startingValues(type: IntegrationType, saved: Integration | undefined): Values {
  const given: Values = saved ?? {
    type,
    keywords: [t('integrations:starter.keyword')],
    transferMessage: t('integrations:starter.transferMessage'),
    noUsersMessage: t('integrations:starter.noUsersMessage'),
  };
  return Object.fromEntries(
    Object.entries(shapeOf(type)).map(([name, schema]) => [
      name,
      given[name] ?? schema.safeParse(undefined).data ?? (name.endsWith('QueueId') ? NO_QUEUE : ''),
    ]),
  );
}

export function bodyOf(type: IntegrationType, values: Values) {
  const entries = Object.entries(shapeOf(type)).map(([name, schema]) => {
    const value = values[name];
    const isBlank = value === '' || (name.endsWith('QueueId') && value === NO_QUEUE);
    if (isBlank && schema.safeParse(null).success) return [name, null];
    return [
      name,
      isBlank && LEFT_OUT_WHEN_BLANK.includes(name) && schema.safeParse(undefined).success
        ? undefined
        : value,
    ];
  });
  return Object.fromEntries(entries) as z.input<typeof IntegrationSettings>;
}
