import { Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  type ApiConfig,
  createApiConfig,
  type IssuedConfig,
  NewApiConfig,
  updateApiConfig,
} from '../../../appliance/contract/api-configs.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ChannelField, useSendingChannels } from '../campaigns/parts.tsx';

interface Props {
  saved?: ApiConfig;
  /** Gets a new config, with its token. */
  onIssued?: (config: IssuedConfig) => void;
  onClose: () => void;
}

export function ApiConfigDialog({ saved, onIssued, onClose }: Props) {
  const { t } = useTranslation(['apiConfigs', 'common']);
  const firstId = useSendingChannels()?.[0]?.id;
  const form = useApiForm({
    schema: NewApiConfig,
    initialValues: {
      name: saved?.name ?? '',
      whatsappId: saved?.channel.id,
      url: saved?.url ?? '',
      secret: '',
      isActive: saved?.isActive ?? true,
    },
    toBody: ({ whatsappId = firstId ?? Number.NaN, url, secret, ...rest }) => ({
      ...rest,
      whatsappId,
      url: url.trim() || null,
      secret: secret || undefined,
    }),
    async submit(body) {
      if (saved) await call(updateApiConfig, { params: { id: saved.id }, body });
      const issued = !saved && (await call(createApiConfig, { body }));
      await refresh('apiConfigs');
      onClose();
      if (issued) onIssued?.(issued);
    },
  });

  return (
    <FormDialog form={form} title={t(saved ? 'edit' : 'new')} onClose={onClose}>
      <TextInput
        label={t('common:name')}
        placeholder={t('form.nameExample')}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <ChannelField
        {...form.getInputProps('whatsappId')}
        value={form.values.whatsappId ?? firstId ?? null}
      />
      <TextInput
        type="url"
        label={t('form.url')}
        description={t('form.urlHint')}
        placeholder="https://"
        {...form.getInputProps('url')}
      />
      {form.values.url && (
        <SecretInput
          label={t('form.secret')}
          description={t(saved?.hasSecret ? 'form.secretKept' : 'form.secretHint')}
          {...form.getInputProps('secret')}
        />
      )}
      {saved && (
        <Switch label={t('active')} {...form.getInputProps('isActive', { type: 'checkbox' })} />
      )}
    </FormDialog>
  );
}
