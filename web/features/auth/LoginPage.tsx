import { Code, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { getSetupStatus, login } from '../../../appliance/contract/auth.ts';
import { ApiError, call } from '../../api/client.ts';
import { useSession } from '../../api/session.ts';
import { useSite } from '../../api/site.ts';
import { notifySuccess } from '../../ui/notify.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { AuthForm, AuthHeading, AuthLayout, AuthLink } from './AuthLayout.tsx';
import { CodeInput } from './CodeInput.tsx';
import { signIn } from './sign-in.ts';

export function LoginPage() {
  const { token } = useSession();
  // The guard leaves here the page that the user was going to.
  const wanted: unknown = useLocation().state;
  const setup = useQuery({
    queryKey: ['setup', 'status'],
    queryFn: ({ signal }) => call(getSetupStatus, { signal }),
    enabled: !token,
    refetchOnWindowFocus: 'always',
  });

  if (token) return <Navigate to={typeof wanted === 'string' ? wanted : '/home'} replace />;
  return <AuthLayout>{setup.data?.ready === false ? <NotSetUp /> : <LoginForm />}</AuthLayout>;
}

function takeFocus(field: HTMLInputElement | null): void {
  field?.focus();
}

function LoginForm() {
  const { t } = useTranslation(['auth', 'common']);
  const { canRecoverPassword, canSignUp } = useSite();
  // The account whose password was right, and which also needs a code.
  const [askedOf, setAskedOf] = useState<string>();
  const isAsked = (email: string) => askedOf === email.trim().toLowerCase();
  const form = useApiForm({
    schema: login.body,
    initialValues: { email: '', password: '', code: '' },
    toBody: ({ code, ...rest }) => (isAsked(rest.email) ? { ...rest, code } : rest),
    submit: async (body) => {
      try {
        signIn(await call(login, { body }));
        notifySuccess(t('login.success'));
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'ERR_TWO_FACTOR_REQUIRED')) throw error;
        setAskedOf(body.email);
      }
    },
  });

  return (
    <AuthForm
      form={form}
      title={t('login.title')}
      description={t('login.description')}
      submitLabel={t('login.submit')}
      links={
        (canRecoverPassword || canSignUp) && (
          <>
            {canRecoverPassword && <AuthLink to="/recuperar-senha">{t('login.recover')}</AuthLink>}
            {canSignUp && <AuthLink to="/signup">{t('login.signUp')}</AuthLink>}
          </>
        )
      }
    >
      <TextInput
        label={t('common:email')}
        type="email"
        autoComplete="username"
        {...form.getInputProps('email')}
      />
      <SecretInput
        label={t('common:password')}
        description={canRecoverPassword ? undefined : t('login.forgot')}
        autoComplete="current-password"
        {...form.getInputProps('password')}
      />
      {isAsked(form.values.email) && <CodeInput ref={takeFocus} {...form.getInputProps('code')} />}
    </AuthForm>
  );
}

function NotSetUp() {
  const { t } = useTranslation('auth');
  return (
    <Stack>
      <AuthHeading title={t('notSetUp.title')} description={t('notSetUp.description')} />
      <Code p="sm">{location.origin}/#/setup?tokenSetup=…</Code>
      <Text size="sm" c="dimmed">
        {t('notSetUp.lost')}
      </Text>
    </Stack>
  );
}
