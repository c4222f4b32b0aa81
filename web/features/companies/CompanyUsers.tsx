import { Button, Group, Menu, Stack } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listCompanyUsers, setUserPassword } from '../../../appliance/contract/companies.ts';
import type { Named } from '../../../appliance/contract/fields.ts';
import { call } from '../../api/client.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { Aside } from '../../ui/record-parts.tsx';
import { NewPasswordInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { useOfCompany } from './queries.ts';

export function CompanyUsers({ id }: { id: number }) {
  const { t } = useTranslation(['companies', 'common']);
  const query = useOfCompany('users', id, (signal) =>
    call(listCompanyUsers, { params: { id }, signal }),
  );
  const [chosen, choose] = useState<Named>();
  if (chosen) return <PasswordForm user={chosen} onDone={() => choose(undefined)} />;

  return (
    <DataTable
      isSlim
      label={t('totals.users')}
      query={query}
      rows={(data) => data.users}
      columns={[
        {
          header: t('common:name'),
          cell: ({ name, email, inactive }) => (
            <div>
              {inactive ? `${name} (${t('inactive')})` : name}
              <Aside>{email}</Aside>
            </div>
          ),
        },
        { header: t('profile'), cell: ({ profile }) => t(`common:profiles.${profile}`) },
        {
          header: t('lastLogin'),
          cell: ({ lastLoginAt }) => (lastLoginAt ? formatDateTime(lastLoginAt) : t('never')),
        },
      ]}
      actions={(user) => (
        <ActionsMenu name={user.name}>
          <Menu.Item onClick={() => choose(user)}>{t('password.action')}</Menu.Item>
        </ActionsMenu>
      )}
      empty={null}
    />
  );
}

function PasswordForm({ user: { id, name }, onDone }: { user: Named; onDone: () => void }) {
  const { t } = useTranslation(['companies', 'common']);
  const form = useApiForm({
    schema: setUserPassword.body,
    initialValues: { password: '' },
    async submit(body) {
      await call(setUserPassword, { params: { id }, body });
      notifySuccess(t('password.done', { name }));
      onDone();
    },
  });
  return (
    <form noValidate onSubmit={form.handleSubmit}>
      <Stack maw="26rem">
        <NewPasswordInput
          label={t('password.of', { name })}
          autoFocus
          {...form.getInputProps('password')}
        />
        <FailureAlert error={form.failure} />
        <Group gap="xs">
          <Button type="submit" loading={form.isSending}>
            {t('password.action')}
          </Button>
          <Button variant="default" onClick={onDone}>
            {t('common:cancel')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
