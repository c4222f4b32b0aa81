import { Group, NumberInput, Select, SimpleGrid, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineForm } from './use-line-form.ts';

export function TrunkFields({ form, password }: { form: LineForm; password: ReactNode }) {
  const { t } = useTranslation('lines');
  return (
    <>
      <Group align="start" gap="sm">
        <TextInput
          flex="1 1 12rem"
          label={t('host')}
          placeholder={t('hostPlaceholder')}
          {...form.getInputProps('host')}
        />
        <NumberInput
          w="5.5rem"
          label={t('port')}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('port')}
        />
        <Select
          w="6rem"
          label={t('transport')}
          allowDeselect={false}
          data={['udp', 'tcp'].map((value) => ({ value, label: value.toUpperCase() }))}
          {...form.getInputProps('transport')}
        />
      </Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('username')} autoComplete="off" {...form.getInputProps('username')} />
        {password}
      </SimpleGrid>
      <TextInput
        label={t('number')}
        description={t('numberHint')}
        {...form.getInputProps('number')}
      />
      <Switch
        label={t('registers')}
        description={t('registersHint')}
        {...form.getInputProps('registers', { type: 'checkbox' })}
      />
    </>
  );
}

export function DiallingFields({ form }: { form: LineForm }) {
  const { t } = useTranslation('lines');
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Select
          label={t('format')}
          allowDeselect={false}
          data={(['national', 'international', 'e164'] as const).map((value) => ({
            value,
            label: t(`formats.${value}`),
          }))}
          {...form.getInputProps('dialFormat')}
        />
        <TextInput
          label={t('prefix')}
          placeholder={t('prefixPlaceholder')}
          {...form.getInputProps('dialPrefix')}
        />
      </SimpleGrid>
      <Select
        label={t('dtmf')}
        allowDeselect={false}
        data={[
          { value: 'rtp', label: 'RFC 2833' },
          { value: 'info', label: 'SIP INFO' },
        ]}
        {...form.getInputProps('dtmf')}
      />
      <Switch
        label={t('short')}
        {...form.getInputProps('allowsShortNumbers', { type: 'checkbox' })}
      />
    </>
  );
}
