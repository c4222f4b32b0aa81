import { Button, Stack, TextInput } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { enterResellerToken } from '../../../appliance/contract/editions.ts';
import { useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { Page } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

interface Props {
  title: string;
  closure: 'ERR_NO_PERMISSION_PREMIUM' | 'ERR_NO_PERMISSION_RESELLER';
}

/** Stands in for a screen that the company could have, and says how. */
export function LockedPage({ title, closure }: Props) {
  const { t } = useTranslation('errors');
  const takesToken = useCan('settings.manage') && closure === 'ERR_NO_PERMISSION_RESELLER';
  return (
    <Page title={title}>
      <EmptyState
        icon={IconLock}
        title={t(`${closure}.description`)}
        description={t(`${closure}.detail`)}
        action={takesToken && <TokenForm />}
      />
    </Page>
  );
}

function TokenForm() {
  const { t } = useTranslation('plans');
  const form = useApiForm({
    schema: enterResellerToken.body,
    initialValues: { token: '' },
    submit: (body) => call(enterResellerToken, { body }).then(() => refresh('account')),
  });
  return (
    <form noValidate onSubmit={form.handleSubmit}>
      <Stack gap="xs" w="18rem" ta="left">
        <TextInput label={t('tokens.token')} autoComplete="off" {...form.getInputProps('token')} />
        <FailureAlert error={form.failure} />
        <Button type="submit" loading={form.isSending}>
          {t('tokens.enter')}
        </Button>
      </Stack>
    </form>
  );
}
