import { Alert, Button, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { timings } from '../../../appliance/contract/limits.ts';
import {
  removeSmtp,
  setSmtp,
  SmtpInput,
  type SiteSettings,
} from '../../../appliance/contract/site-admin.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { notifyError } from '../../ui/notify.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { FormPanel, showSaved } from './FormPanel.tsx';

export function MailPanel({ saved }: { saved: SiteSettings['smtp'] }) {
  const { t } = useTranslation(['site', 'common']);
  const { email } = useAccount();
  const form = useApiForm({
    schema: SmtpInput,
    initialValues: {
      host: '',
      port: 587,
      security: 'starttls' as const,
      user: '',
      from: '',
      ...saved,
      password: '',
    },
    toBody: (values) => ({ ...values, password: values.password || undefined }),
    submit: (body) =>
      call(setSmtp, { body, timeout: timings.send }).then(() =>
        showSaved(t('mail.tested', { email })),
      ),
  });
  const stop = saved && (
    <Button variant="default" onClick={() => call(removeSmtp).then(() => showSaved(), notifyError)}>
      {t('mail.stop')}
    </Button>
  );

  return (
    <FormPanel
      title={t('mail.title')}
      hint={t('mail.hint')}
      form={form}
      submitLabel={t('mail.submit')}
      other={stop}
    >
      {saved?.failure && (
        <Alert color="red" p="sm" title={t('mail.failing')}>
          <span lang="en">{saved.failure}</span>
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput label={t('mail.host')} {...form.getInputProps('host')} />
        <NumberInput
          label={t('mail.port')}
          hideControls
          allowDecimal={false}
          {...form.getInputProps('port')}
        />
        <NativeSelect
          label={t('mail.security')}
          data={SmtpInput.shape.security.options.map((value) => ({
            value,
            label: t(`mail.${value}`),
          }))}
          {...form.getInputProps('security')}
        />
        <TextInput label={t('mail.user')} autoComplete="off" {...form.getInputProps('user')} />
        <SecretInput
          label={t('common:password')}
          autoComplete="new-password"
          placeholder={saved?.hasPassword ? t('mail.kept') : undefined}
          {...form.getInputProps('password')}
        />
        <TextInput label={t('mail.from')} type="email" {...form.getInputProps('from')} />
      </SimpleGrid>
    </FormPanel>
  );
}
