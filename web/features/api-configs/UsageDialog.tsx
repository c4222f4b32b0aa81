import { Alert, Anchor, Button, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ApiConfig } from '../../../appliance/contract/api-configs.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { RecordIds } from '../integrations/RecordIds.tsx';

interface Props {
  config: ApiConfig;
  /** Known only just after it was issued. */
  token?: string;
  onClose: () => void;
}

export function UsageDialog({ config: { name, baseUrl }, token, onClose }: Props) {
  const { t } = useTranslation(['apiConfigs', 'common']);
  const body = JSON.stringify({
    number: '5511999990000',
    body: t('usage.hello'),
    externalKey: '1',
  });
  const example = [
    `curl ${baseUrl}`,
    `-H 'Authorization: Bearer ${token ?? 'TOKEN'}'`,
    `-H 'Content-Type: application/json'`,
    `-d '${body}'`,
  ].join(' \\\n  ');

  return (
    <Dialog title={t('usage.title', { name })} size="xl" onClose={onClose}>
      <Stack>
        {token && (
          <>
            <Alert role="note" color="yellow" p="sm">
              {t('usage.once')}
            </Alert>
            <CopyField label={t('usage.token')} value={token} />
          </>
        )}
        <CopyField label={t('address')} value={baseUrl} />
        <CopyField
          label={t('usage.example')}
          description={t('usage.exampleHint')}
          value={example}
        />
        <RecordIds />
        <Anchor href="./openapi.json" target="_blank" size="sm" w="fit-content">
          {t('usage.reference')}
        </Anchor>
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{t('common:done')}</Button>
      </DialogActions>
    </Dialog>
  );
}
