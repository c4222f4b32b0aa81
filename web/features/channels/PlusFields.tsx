import { SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { Steps } from './Steps.tsx';
import type { FieldsProps } from './use-channel-form.ts';
import { WhatsappFields } from './WhatsappFields.tsx';

export function PlusFields(props: FieldsProps) {
  const { t } = useTranslation('channels');
  const { form, isNew } = props;
  return (
    <WhatsappFields {...props}>
      {isNew && (
        <Steps
          steps={[
            'whatsapp-plus.steps.create',
            'whatsapp-plus.steps.copy',
            'whatsapp-plus.steps.pair',
          ]}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={t('whatsapp-plus.server')}
          description={t('whatsapp-plus.serverHint')}
          inputMode="url"
          autoComplete="off"
          {...form.getInputProps('server')}
        />
        <SecretInput
          label={t('whatsapp-plus.token')}
          description={t(isNew ? 'whatsapp-plus.tokenHint' : 'whatsapp-cloud.keepSecret')}
          autoComplete="new-password"
          {...form.getInputProps('token')}
        />
      </SimpleGrid>
    </WhatsappFields>
  );
}
