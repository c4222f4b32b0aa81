import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listVersions } from '../../../../appliance/contract/flows.ts';
import { call } from '../../../api/client.ts';
import { formatDateTime } from '../../../i18n/format.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useBench } from './context.ts';

export function VersionsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('flows');
  const { flowId, edit } = useBench();
  const query = useQuery({
    queryKey: ['flowVersions', flowId],
    queryFn: ({ signal }) => call(listVersions, { params: { id: flowId }, signal }),
    gcTime: 0,
  });
  return (
    <Dialog title={t('versions.title')} onClose={onClose}>
      <Loaded query={query}>
        {({ versions }) => (
          <Stack pb="md">
            <Text size="sm" c="dimmed">
              {t(versions.length > 0 ? 'versions.hint' : 'versions.none')}
            </Text>
            {versions.map(({ version, username, publishedAt, graph }, index) => (
              <Group key={version} wrap="nowrap">
                <Stack gap={0} flex={1}>
                  <Text size="sm" fw={500}>
                    {t('versions.numbered', { version })}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {formatDateTime(publishedAt)} · {username}
                  </Text>
                </Stack>
                {index === 0 && <Badge color="green">{t('versions.live')}</Badge>}
                <Button
                  variant="default"
                  size="xs"
                  onClick={() => {
                    edit(() => graph);
                    onClose();
                  }}
                >
                  {t('versions.restore')}
                </Button>
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
