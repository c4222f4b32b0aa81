import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Login, setUpCompany } from '../../../appliance/contract/auth.ts';
import { languages } from '../../../appliance/contract/tenants.ts';
import { call } from '../../api/client.ts';
import { languageNames } from '../../i18n/i18n.ts';
import { NewPasswordInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { AuthForm } from './AuthLayout.tsx';
import { countryOptions, devicePlace, timeZoneOptions } from './places.ts';

interface Props {
  tokenSetup: string;
  onDone: (login: Login) => Promise<void>;
}

export function CompanyForm({ tokenSetup, onDone }: Props) {
  const { t, i18n } = useTranslation(['auth', 'common']);
  const [place] = useState(devicePlace);
  const [timeZones] = useState(timeZoneOptions);
  const countries = useMemo(() => countryOptions(i18n.language), [i18n.language]);
  const form = useApiForm({
    schema: setUpCompany.body,
    initialValues: { company: '', name: '', email: '', password: '', ...place },
    toBody: (values) => ({ ...values, tokenSetup }),
    submit: (body) => call(setUpCompany, { body }).then(onDone),
  });

  return (
    <AuthForm
      form={form}
      title={t('company.title')}
      description={t('company.description')}
      submitLabel={t('company.submit')}
    >
      <TextInput
        label={t('company.name')}
        autoComplete="organization"
        {...form.getInputProps('company')}
      />
      <TextInput
        label={t('company.yourName')}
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
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label={t('company.country')}
          data={countries}
          {...form.getInputProps('country')}
        />
        <NativeSelect
          label={t('company.language')}
          data={languages.map((value) => ({ value, label: languageNames[value] }))}
          {...form.getInputProps('language')}
        />
      </SimpleGrid>
      <NativeSelect
        label={t('company.timeZone')}
        data={timeZones}
        {...form.getInputProps('timeZone')}
      />
    </AuthForm>
  );
}
