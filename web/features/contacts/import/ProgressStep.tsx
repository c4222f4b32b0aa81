import { Button, Group, Stack, Table, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  type ContactImport,
  deleteImport,
  getImport,
  getRejectedRows,
} from '../../../../appliance/contract/imports.ts';
import { ApiError, call } from '../../../api/client.ts';
import { encodeUrl } from '../../../api/encode.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { currentLanguage } from '../../../i18n/i18n.ts';
import { DialogActions } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import classes from './import.module.css';
import { ImportFailure } from './ImportFailure.tsx';
import { ImportBar, POLL_EVERY } from './RunningImports.tsx';

const REJECTED_SHOWN = 10;

export function ProgressStep({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation(['contacts', 'common']);
  const language = currentLanguage();
  const stop = useMutation({
    mutationFn: () => call(deleteImport, { params: { id } }),
    onSuccess: onClose,
  });
  const query = useQuery({
    queryKey: ['import', id, language],
    queryFn: ({ signal }) =>
      call(getImport, { params: { id }, query: { language, limit: REJECTED_SHOWN }, signal }),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.status === 'running' && !stop.isPending && POLL_EVERY,
  });
  const isRunning = query.data?.status === 'running';

  return (
    <>
      <Loaded query={query}>
        {(state) => (
          <Stack>
            <Text size="sm" fw={500} role="status">
              {isRunning
                ? t('import.running', { name: state.fileName })
                : t(state.failure ? 'import.failed' : 'import.done', { name: state.fileName })}
            </Text>
            {isRunning && (
              <Group>
                <ImportBar state={state} />
                <Text size="xs" c="dimmed">
                  {state.total
                    ? t('import.progress', { done: state.done, total: state.total })
                    : t('import.reading')}
                </Text>
              </Group>
            )}
            <ImportFailure
              error={
                state.failure
                  ? new ApiError(400, state.failure.error, state.failure.details)
                  : stop.error
              }
            />
            <dl className={classes.counts}>
              {(['created', 'updated', 'unchanged', 'rejectedCount'] as const).map((count) => (
                <div key={count}>
                  <dt>{t(`import.counts.${count}`)}</dt>
                  <dd>{formatNumber(state[count])}</dd>
                </div>
              ))}
            </dl>
            {!isRunning && state.rejectedCount > 0 && <Rejected state={state} />}
          </Stack>
        )}
      </Loaded>
      <DialogActions>
        {isRunning && (
          <Button variant="default" loading={stop.isPending} onClick={() => stop.mutate()}>
            {t('import.stop')}
          </Button>
        )}
        <Button autoFocus onClick={onClose}>
          {t(isRunning ? 'import.background' : 'common:done')}
        </Button>
      </DialogActions>
    </>
  );
}

function Rejected({ state: { id, rejected, rejectedCount } }: { state: ContactImport }) {
  const { t } = useTranslation('contacts');
  return (
    <>
      <Table className={classes.rows} aria-label={t('import.counts.rejectedCount')}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t('import.line')}</Table.Th>
            <Table.Th>{t('import.reason')}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rejected.map(({ line, reason }) => (
            <Table.Tr key={line}>
              <Table.Td>{line}</Table.Td>
              <Table.Td>{reason}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Group gap="xs">
        <Button
          component="a"
          href={encodeUrl(getRejectedRows.path, { id }, { language: currentLanguage() })}
          download
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
        >
          {t('import.download', { count: rejectedCount })}
        </Button>
        <Text size="xs" c="dimmed">
          {t('import.downloadHint')}
        </Text>
      </Group>
    </>
  );
}
