import { Button, Group, Paper, Progress, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type ContactImport, listImports } from '../../../../appliance/contract/imports.ts';
import { call } from '../../../api/client.ts';

export const POLL_EVERY = 700;

export const useImports = () =>
  useQuery({
    queryKey: ['imports'],
    queryFn: ({ signal }) => call(listImports, { signal }),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.imports.some(({ status }) => status === 'running') && POLL_EVERY,
  }).data?.imports ?? [];

export function ImportBar({ state: { total, done } }: { state: ContactImport }) {
  const { t } = useTranslation('contacts');
  return (
    <Progress
      flex={1}
      miw="8rem"
      aria-label={t('bulk.progress')}
      value={total ? (100 * done) / total : 100}
      animated={!total}
    />
  );
}

/** An import goes on when its dialog is closed, and shows here meanwhile. */
export function RunningImports({ onOpen }: { onOpen: (id: number) => void }) {
  const { t } = useTranslation('contacts');
  return useImports()
    .filter(({ status }) => status === 'running')
    .map((state) => (
      <Paper key={state.id} withBorder px="md" py="xs" radius="md">
        <Group>
          <Text size="sm" truncate>
            {t('import.running', { name: state.fileName })}
          </Text>
          <ImportBar state={state} />
          <Button size="xs" variant="subtle" onClick={() => onOpen(state.id)}>
            {t('import.follow')}
          </Button>
        </Group>
      </Paper>
    ));
}
