import {
  Alert,
  Checkbox,
  NumberInput,
  SimpleGrid,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../appliance/contract/limits.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import type { FieldsProps } from './use-channel-form.ts';

export function WhatsappFields({ form, channel }: FieldsProps) {
  const { t } = useTranslation('channels', { keyPrefix: 'whatsapp' });
  const hasProxy = channel?.savedSecrets.includes('proxyUrl');
  return (
    <>
      {!channel && (
        <Alert role="note" color="yellow" p="sm" title={t('risk.description')}>
          {t('risk.detail')}
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={t('pairingNumber')}
          description={t('pairingNumberHint')}
          type="tel"
          autoComplete="off"
          {...form.getInputProps('pairingNumber')}
        />
        <NumberInput
          label={t('importDays')}
          description={t('importDaysHint', { most: limits.importDays })}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...form.getInputProps('importDays')}
        />
      </SimpleGrid>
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
