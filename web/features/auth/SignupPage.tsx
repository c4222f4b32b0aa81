import { Radio, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { listPublicPlans, signUp } from '../../../appliance/contract/signup.ts';
import { call } from '../../api/client.ts';
import { useSession } from '../../api/session.ts';
import { formatReais } from '../../i18n/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { NewPasswordInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { AuthForm, AuthHeading, AuthLayout, AuthLink } from './AuthLayout.tsx';
import { devicePlace } from './places.ts';
import { signIn } from './sign-in.ts';

export function SignupPage() {
  const { t } = useTranslation('site');
  const { token } = useSession();
  const offer = useQuery({
    queryKey: ['public-plans'],
    queryFn: ({ signal }) => call(listPublicPlans, { signal }),
    enabled: !token,
  });
  if (token) return <Navigate to="/home" replace />;

  return (
    <AuthLayout>
      <Loaded query={offer}>
        {(data) =>
          data.plans.length > 0 ? (
            <SignupForm {...data} />
          ) : (
            <Stack>
              <AuthHeading title={t('join.closed')} description={t('join.closedHint')} />
              <AuthLink to="/login">{t('toLogin')}</AuthLink>
            </Stack>
          )
        }
      </Loaded>
    </AuthLayout>
  );
}

function SignupForm({ plans, trialDays }: Reply<typeof listPublicPlans>) {
  const { t } = useTranslation(['site', 'auth', 'common']);
  const form = useApiForm({
    schema: signUp.body,
    initialValues: {
      company: '',
      whatsapp: '',
      name: '',
      email: '',
      password: '',
      planId: String(plans[0]?.id),
    },
    toBody: (values) => ({ ...values, ...devicePlace(), planId: Number(values.planId) }),
    submit: (body) => call(signUp, { body }).then(signIn),
  });

  return (
    <AuthForm
      form={form}
      title={t('join.title')}
      description={t('join.description', { count: trialDays })}
      submitLabel={t('join.submit')}
      links={<AuthLink to="/login">{t('toLogin')}</AuthLink>}
    >
      <TextInput
        label={t('auth:company.name')}
        autoComplete="organization"
        {...form.getInputProps('company')}
      />
      <TextInput
        label={t('join.whatsapp')}
        description={t('join.whatsappHint')}
        type="tel"
        autoComplete="tel"
        {...form.getInputProps('whatsapp')}
      />
      <TextInput
        label={t('auth:company.yourName')}
        autoComplete="name"
        {...form.getInputProps('name')}
      />
      <TextInput
        label={t('common:email')}
        type="email"
        autoComplete="username"
        {...form.getInputProps('email')}
      />
      <NewPasswordInput {...form.getInputProps('password')} />
      <Radio.Group label={t('join.plan')} {...form.getInputProps('planId')}>
        <Stack gap="sm" mt={6}>
          {plans.map(({ id, name, maxUsers, maxConnections, value }) => (
            <Radio
              key={id}
              value={String(id)}
              label={name}
              description={t('join.offer', {
                users: maxUsers,
                channels: maxConnections,
                price: formatReais(value),
              })}
            />
          ))}
        </Stack>
      </Radio.Group>
    </AuthForm>
  );
}
