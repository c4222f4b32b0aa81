import { Alert, NumberInput, SimpleGrid, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  FileLimits,
  getSiteSettings,
  setFileLimits,
  setSignupRules,
  SignupRules,
  type SiteSettings,
} from '../../../appliance/contract/site-admin.ts';
import { call } from '../../api/client.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { BrandPanel } from './BrandPanel.tsx';
import { ExtrasPanel } from './ExtrasPanel.tsx';
import { FormPanel, showSaved } from './FormPanel.tsx';
import { MailPanel } from './MailPanel.tsx';

export function SitePage() {
  const { t } = useTranslation('site');
  const settings = useQuery({
    queryKey: ['site-settings'],
    queryFn: ({ signal }) => call(getSiteSettings, { signal }),
    gcTime: 0,
  });
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={settings} skeleton={[320, 240]}>
        {({ brand, smtp, signup, extras, files }) => (
          <>
            <BrandPanel saved={brand} />
            <SignupPanel saved={signup} />
            <MailPanel saved={smtp} />
            <ExtrasPanel saved={extras} />
            <FilesPanel saved={files} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SignupPanel({ saved }: { saved: SiteSettings['signup'] }) {
  const { t } = useTranslation('site');
  const form = useApiForm({
    schema: SignupRules,
    initialValues: saved,
    submit: (body) => call(setSignupRules, { body }).then(() => showSaved()),
  });
  return (
    <FormPanel title={t('signup.title')} form={form}>
      <Switch label={t('signup.isOpen')} {...form.getInputProps('isOpen', { type: 'checkbox' })} />
      {form.values.isOpen && (
        <NumberInput
          label={t('signup.trialDays')}
          maw="10rem"
          hideControls
          allowDecimal={false}
          {...form.getInputProps('trialDays')}
        />
      )}
      {form.values.isOpen && saved.publicPlans === 0 && (
        <Alert color="yellow" p="sm">
          {t('signup.noPlans')}
        </Alert>
      )}
      {saved.isOpen && saved.publicPlans > 0 && (
        <CopyField label={t('signup.link')} value={`${location.origin}/#/signup`} />
      )}
    </FormPanel>
  );
}

function FilesPanel({ saved }: { saved: FileLimits }) {
  const { t } = useTranslation('site');
  const form = useApiForm({
    schema: FileLimits,
    initialValues: saved,
    submit: (body) => call(setFileLimits, { body }).then(() => showSaved()),
  });
  return (
    <FormPanel title={t('files.title')} hint={t('files.hint')} form={form}>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {FileLimits.keyof().options.map((name) => (
          <NumberInput
            key={name}
            label={t(`files.${name}`)}
            hideControls
            allowDecimal={false}
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
    </FormPanel>
  );
}
