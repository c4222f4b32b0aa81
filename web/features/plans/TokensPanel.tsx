import { Button, Menu, TextInput } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  issueResellerToken,
  listResellerTokens,
  revokeResellerToken,
} from '../../../appliance/contract/editions.ts';
import type { Named } from '../../../appliance/contract/fields.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { formatDate, formatNumber } from '../../i18n/format.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

const KEY = 'reseller-tokens';

export function TokensPanel() {
  const { t } = useTranslation('plans');
  const [isIssuing, setIssuing] = useState(false);
  const [revoked, setRevoked] = useState<Named>();
  const query = useQuery({
    queryKey: [KEY],
    queryFn: ({ signal }) => call(listResellerTokens, { signal }),
    staleTime: 0,
  });

  return (
    <Panel
      title={t('tokens.title')}
      aside={
        <Button variant="default" onClick={() => setIssuing(true)}>
          {t('tokens.new')}
        </Button>
      }
    >
      <DataTable
        isSlim
        label={t('tokens.title')}
        query={query}
        rows={(data) => data.tokens}
        columns={[
          { header: t('tokens.reseller'), cell: ({ name }) => name },
          { header: t('companies'), cell: ({ companies }) => formatNumber(companies) },
          { header: t('tokens.issuedAt'), cell: ({ createdAt }) => formatDate(createdAt) },
        ]}
        actions={(token) => (
          <ActionsMenu name={token.name}>
            <Menu.Item color="red" onClick={() => setRevoked(token)}>
              {t('tokens.revoke')}
            </Menu.Item>
          </ActionsMenu>
        )}
        empty={
          <EmptyState icon={IconKey} title={t('tokens.none')} description={t('tokens.noneHint')} />
        }
      />
      {isIssuing && <IssueDialog onClose={() => setIssuing(false)} />}
      {revoked && (
        <ConfirmDialog
          danger
          title={t('tokens.revokeTitle', { name: revoked.name })}
          confirmLabel={t('tokens.revoke')}
          onConfirm={() =>
            call(revokeResellerToken, { params: { id: revoked.id } }).then(() =>
              refresh(KEY, 'companies'),
            )
          }
          onClose={() => setRevoked(undefined)}
        >
          {t('tokens.revokeText')}
        </ConfirmDialog>
      )}
    </Panel>
  );
}

function IssueDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['plans', 'common']);
  const [token, setToken] = useState<string>();
  const form = useApiForm({
    schema: issueResellerToken.body,
    initialValues: { name: '' },
    async submit(body) {
      setToken((await call(issueResellerToken, { body })).token);
      await refresh(KEY);
    },
  });
  return token ? (
    <Dialog title={form.values.name} onClose={onClose}>
      <CopyField label={t('tokens.token')} description={t('tokens.once')} value={token} />
      <DialogActions>
        <Button onClick={onClose}>{t('common:done')}</Button>
      </DialogActions>
    </Dialog>
  ) : (
    <FormDialog form={form} title={t('tokens.new')} submitLabel={t('tokens.new')} onClose={onClose}>
      <TextInput label={t('tokens.reseller')} data-autofocus {...form.getInputProps('name')} />
    </FormDialog>
  );
}
