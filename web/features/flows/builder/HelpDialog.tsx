import { SimpleGrid, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../ui/Dialog.tsx';

const topics = [
  'steps',
  'links',
  'conditions',
  'variables',
  'person',
  'requests',
  'publishing',
  'keys',
] as const;

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('flows');
  return (
    <Dialog size="xl" title={t('help.title')} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="lg" pb="md">
        {topics.map((topic, index) => (
          <div key={topic}>
            <Title order={3} mb={4}>
              {index + 1}. {t(`help.${topic}.title`)}
            </Title>
            <Text size="sm" c="dimmed">
              {t(`help.${topic}.text`, { written: '{{cidade}}' })}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Dialog>
  );
}
