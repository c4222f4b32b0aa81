import { Anchor, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { rule } from '../../../appliance/contract/fields.ts';
import { askForRecovery, recoverPassword } from '../../../appliance/contract/signup.ts';
import { call } from '../../api/client.ts';
import { notifySuccess } from '../../ui/notify.ts';
import { NewPasswordInput, SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { AuthForm, AuthLayout, AuthLink } from './AuthLayout.tsx';

const Confirmed = recoverPassword.body
  .extend({ confirmation: z.string() })
  .refine(({ password, confirmation }) => password === confirmation, {
    ...rule('samePassword'),
    path: ['confirmation'],
  });

export function RecoveryPage() {
  const { t } = useTranslation(['site', 'common']);
  const [sentTo, setSentTo] = useState<string>();
  const form = useApiForm({
    schema: askForRecovery.body,
    initialValues: { email: '' },
    submit: (body) => call(askForRecovery, { body }).then(() => setSentTo(body.email)),
  });

  return (
    <AuthLayout>
      {sentTo ? (
        <NewPasswordForm email={sentTo} onAgain={() => setSentTo(undefined)} />
      ) : (
        <AuthForm
          form={form}
          title={t('recovery.title')}
          description={t('recovery.description')}
          submitLabel={t('recovery.send')}
          links={<AuthLink to="/login">{t('toLogin')}</AuthLink>}
        >
          <TextInput
            label={t('common:email')}
            type="email"
            autoComplete="username"
            {...form.getInputProps('email')}
          />
        </AuthForm>
      )}
    </AuthLayout>
  );
}

function NewPasswordForm({ email, onAgain }: { email: string; onAgain: () => void }) {
  const { t } = useTranslation('site');
  const navigate = useNavigate();
  const form = useApiForm({
    schema: Confirmed,
    initialValues: { code: '', password: '', confirmation: '' },
    toBody: (values) => ({ ...values, email }),
    async submit({ code, password }) {
      await call(recoverPassword, { body: { email, code, password } });
      notifySuccess(t('recovery.done'));
      await navigate('/login');
    },
  });

  return (
    <AuthForm
      form={form}
      title={t('recovery.title')}
      description={t('recovery.sent', { email })}
      submitLabel={t('recovery.submit')}
      links={
        <Anchor component="button" type="button" size="sm" py={2} onClick={onAgain}>
          {t('recovery.again')}
        </Anchor>
      }
    >
      <TextInput
        label={t('recovery.code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.getInputProps('code')}
      />
      <NewPasswordInput label={t('recovery.password')} {...form.getInputProps('password')} />
      <SecretInput
        label={t('recovery.confirmation')}
        autoComplete="new-password"
        {...form.getInputProps('confirmation')}
      />
    </AuthForm>
  );
}
