import { Button, Checkbox, FileInput, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { GatewayType } from '../../../appliance/contract/invoices.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import {
  CERTIFICATE_BYTES,
  GatewayInput,
  type PaymentSettings,
  removeGateway,
  setGateway,
} from '../../../appliance/contract/payments.ts';
import { call } from '../../api/client.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { notifyError } from '../../ui/notify.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { FormPanel } from '../site/FormPanel.tsx';
import { showSaved } from './show-saved.ts';

const TEXTS = {
  pix: ['pixKey', 'receiver', 'city'],
  mercadopago: [],
  asaas: [],
  stripe: [],
  efi: ['pixKey', 'clientId'],
} as const;
const KEYS = ['apiKey', 'webhookSecret'] as const;
const SECRETS = {
  pix: [],
  mercadopago: KEYS,
  asaas: KEYS,
  stripe: KEYS,
  efi: ['clientSecret'],
} as const;

const BLANK = {
  pixKey: '',
  receiver: '',
  city: '',
  clientId: '',
  registersWebhook: false,
  apiKey: '',
  webhookSecret: '',
  clientSecret: '',
  certificate: '',
};

/** One byte too many is enough for the form to refuse it. */
const base64Of = async (file: File) =>
  btoa(
    String.fromCharCode(
      ...new Uint8Array(await file.slice(0, CERTIFICATE_BYTES + 1).arrayBuffer()),
    ),
  );

export function GatewayPanel({ settings: { gateway, gateways } }: { settings: PaymentSettings }) {
  const { t } = useTranslation('payments');
  const savedOf = (type: GatewayType) => gateways.find((each) => each.type === type);
  const valuesOf = (type: GatewayType) => ({ ...BLANK, ...savedOf(type)?.fields, type });
  const form = useApiForm({
    schema: GatewayInput,
    initialValues: valuesOf(gateway ?? 'pix'),
    toBody: (values) => ({
      ...values,
      apiKey: values.apiKey || undefined,
      webhookSecret: values.webhookSecret || undefined,
      clientSecret: values.clientSecret || undefined,
      certificate: values.certificate || undefined,
    }),
    submit: (body) => call(setGateway, { body, timeout: timings.send }).then(showSaved),
  });
  const { type } = form.values;
  const { savedSecrets = [], webhookUrl = '' } = savedOf(type) ?? {};
  const stop = gateway && (
    <Button variant="default" onClick={() => call(removeGateway).then(showSaved, notifyError)}>
      {t('gateway.stop')}
    </Button>
  );

  return (
    <FormPanel
      title={t('gateway.title')}
      hint={gateway ? t('gateway.inUse', { name: t(`gateways.${gateway}`) }) : t('gateway.none')}
      form={form}
      submitLabel={type === 'pix' ? undefined : t('gateway.submit')}
      other={stop}
    >
      <NativeSelect
        label={t('gateway.type')}
        description={t(`hints.${type}`)}
        data={GatewayType.options.map((value) => ({ value, label: t(`gateways.${value}`) }))}
        value={type}
        onChange={(event) => form.setValues(valuesOf(GatewayType.parse(event.currentTarget.value)))}
      />
      <SimpleGrid cols={{ base: 1, sm: type === 'pix' ? 3 : 2 }}>
        {TEXTS[type].map((name) => (
          <TextInput
            key={name}
            label={t(`fields.${name}`)}
            autoComplete="off"
            {...form.getInputProps(name)}
          />
        ))}
        {SECRETS[type].map((name) => (
          <SecretInput
            key={name}
            label={t(`fields.${name}`)}
            autoComplete="new-password"
            placeholder={savedSecrets.includes(name) ? t('kept') : undefined}
            {...form.getInputProps(name)}
          />
        ))}
        {type === 'efi' && (
          <FileInput
            label={t('fields.certificate')}
            accept=".p12,.pfx"
            placeholder={t(savedSecrets.includes('certificate') ? 'kept' : 'chooseFile')}
            error={form.errors['certificate']}
            onChange={async (file) =>
              form.setFieldValue('certificate', file ? await base64Of(file) : '')
            }
          />
        )}
      </SimpleGrid>
      {type === 'efi' && (
        <Checkbox
          label={t('fields.registersWebhook')}
          description={t('gateway.replacesWebhook')}
          {...form.getInputProps('registersWebhook', { type: 'checkbox' })}
        />
      )}
      {type !== 'pix' && type !== 'efi' && (
        <CopyField
          label={t('gateway.webhook')}
          description={t('gateway.webhookHint')}
          value={webhookUrl}
        />
      )}
    </FormPanel>
  );
}
