import { SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { Advanced } from './Advanced.tsx';
import { GraphVersion, MetaSecrets } from './MetaFields.tsx';
import { Steps } from './Steps.tsx';
import type { FieldsProps } from './use-channel-form.ts';

const advanced = ['version', 'wwjsUrl', 'wwjsSession', 'wwjsKey'];

export function CloudFields({ form, isNew, channel }: FieldsProps) {
  const { t } = useTranslation('channels', { keyPrefix: 'whatsapp-cloud' });
  return (
    <>
      {isNew && (
        <Steps
          steps={[
            'whatsapp-cloud.steps.app',
            'whatsapp-cloud.steps.ids',
            'whatsapp-cloud.steps.token',
            'whatsapp-cloud.steps.secret',
          ]}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {(['phoneNumberId', 'businessAccountId'] as const).map((id) => (
          <TextInput
            key={id}
            label={t(id)}
            description={t(`${id}Hint`)}
            inputMode="numeric"
            autoComplete="off"
            {...form.getInputProps(id)}
          />
        ))}
      </SimpleGrid>
      <MetaSecrets form={form} isNew={isNew} tokenHint={t('accessTokenHint')} />
      <Advanced isNeeded={advanced.some((field) => field in form.errors)}>
        <GraphVersion form={form} />
        <Text size="sm">{t('fallback.description')}</Text>
        <TextInput
          label={t('fallback.url')}
          description={t('fallback.urlHint')}
          inputMode="url"
          autoComplete="off"
          {...form.getInputProps('wwjsUrl')}
        />
        {form.values.wwjsUrl && (
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput
              label={t('fallback.session')}
              autoComplete="off"
              {...form.getInputProps('wwjsSession')}
            />
            <SecretInput
              label={t('fallback.key')}
              description={channel?.savedSecrets.includes('wwjsKey') && t('keepSecret')}
              autoComplete="new-password"
              {...form.getInputProps('wwjsKey')}
            />
          </SimpleGrid>
        )}
      </Advanced>
    </>
  );
}
