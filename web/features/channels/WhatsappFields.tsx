import {
  Alert,
  Checkbox,
  NumberInput,
  SimpleGrid,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { PropsWithChildren } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../appliance/contract/limits.ts';
import { DateField } from '../../ui/DateField.tsx';
import { SecretInput } from '../../ui/SecretInput.tsx';
import type { FieldsProps } from './use-channel-form.ts';

/** `children` are a gateway's own fields, which come after the warning so that it is seen. */
export function WhatsappFields({ form, channel, children }: PropsWithChildren<FieldsProps>) {
  const { t } = useTranslation('channels', { keyPrefix: 'whatsapp' });
  const hasProxy = channel?.savedSecrets.includes('proxyUrl');
  // Only the API starts a channel with a number of days.
  const hasImportDays = Boolean(channel?.settings['importDays']);
  const day = (name: 'importStartDate' | 'importEndDate', description: string) => (
    <DateField
      label={t(name)}
      description={description}
      {...form.getInputProps(name)}
      value={form.values[name] ?? ''}
      onChange={({ target }) => form.setFieldValue(name, target.value || null)}
    />
  );
  return (
    <>
      {!channel && (
        <Alert role="note" color="yellow" p="sm" title={t('risk.description')}>
          {t('risk.detail')}
        </Alert>
      )}
      {children}
      <TextInput
        label={t('pairingNumber')}
        description={t('pairingNumberHint')}
        type="tel"
        autoComplete="off"
        {...form.getInputProps('pairingNumber')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {day('importStartDate', t('importStartHint'))}
        {day('importEndDate', t('importEndHint', { most: limits.importDays }))}
      </SimpleGrid>
      {hasImportDays && (
        <NumberInput
          label={t('importDays')}
          description={t('importDaysHint', { most: limits.importDays })}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...form.getInputProps('importDays')}
        />
      )}
      <Switch
        label={t('rejectCalls')}
        {...form.getInputProps('rejectCalls', { type: 'checkbox' })}
      />
      {form.values.rejectCalls && (
        <Textarea
          label={t('callMessage')}
          description={t('callMessageHint')}
          autosize
          minRows={2}
          {...form.getInputProps('callMessage')}
        />
      )}
      <SecretInput
        label={t('proxy')}
        description={t(hasProxy ? 'keepProxy' : 'proxyHint')}
        autoComplete="new-password"
        disabled={form.values.removesProxy}
        {...form.getInputProps('proxyUrl')}
      />
      {hasProxy && (
        <Checkbox
          label={t('removeProxy')}
          {...form.getInputProps('removesProxy', { type: 'checkbox' })}
        />
      )}
    </>
  );
}
