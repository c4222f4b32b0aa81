import { NativeSelect, NumberInput, SimpleGrid, Switch, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { createContext, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  Integration,
  IntegrationType,
  SecretField,
} from '../../../appliance/contract/integrations.ts';
import type { integrations } from '../../i18n/pt/integrations.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { WordingField } from '../settings/WordingField.tsx';
import type { Values } from './values.ts';

type Name = keyof typeof integrations.fields;

interface Editing {
  form: UseFormReturnType<Values>;
  type: IntegrationType;
  saved: Integration | undefined;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('useEditing needs an IntegrationDialog above it');
  return editing;
}

/** A field's label, hint and binding, all by its name. */
export function useField(name: Name, type?: 'checkbox') {
  const { t } = useTranslation('integrations');
  return {
    label: t(`fields.${name}.label`),
    description: t(`fields.${name}.hint`) || undefined,
    ...useEditing().form.getInputProps(name, { type: type ?? 'input' }),
  };
}

export const Row = ({ children, of = 2 }: { children: ReactNode; of?: number }) => (
  <SimpleGrid cols={{ base: 1, xs: of }}>{children}</SimpleGrid>
);

export const Line = ({ name }: { name: Name }) => (
  <TextInput autoComplete="off" {...useField(name)} />
);
export const Message = ({ name }: { name: Name }) => <WordingField {...useField(name)} />;
export const Toggle = ({ name }: { name: Name }) => <Switch {...useField(name, 'checkbox')} />;

export const Amount = ({ name, decimals = 0 }: { name: Name; decimals?: number }) => (
  <NumberInput hideControls allowNegative={false} decimalScale={decimals} {...useField(name)} />
);

export function Secret({ name }: { name: SecretField }) {
  const { t } = useTranslation('integrations');
  const isKept = useEditing().saved?.savedSecrets.includes(name);
  return (
    <SecretInput
      autoComplete="new-password"
      placeholder={isKept ? t('secretKept') : undefined}
      {...useField(name)}
    />
  );
}

export function Pick({
  name,
  among,
}: {
  name: Name;
  among: readonly (keyof typeof integrations.choices)[];
}) {
  const { t } = useTranslation('integrations');
  return (
    <NativeSelect
      data={among.map((value) => ({ value, label: t(`choices.${value}`) }))}
      {...useField(name)}
    />
  );
}

export function Address({ of }: { of: keyof typeof integrations.urls }) {
  const { t } = useTranslation('integrations');
  return (
    <TextInput
      type="url"
      placeholder="https://"
      label={t(`urls.${of}.label`)}
      description={t(`urls.${of}.hint`)}
      {...useEditing().form.getInputProps('url')}
    />
  );
}
