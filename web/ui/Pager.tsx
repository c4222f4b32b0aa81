import { Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';

interface Props {
  pageNumber: number;
  hasMore: boolean | undefined;
  onChange: (pageNumber: number) => void;
}

export function Pager({ pageNumber, hasMore, onChange }: Props) {
  const { t } = useTranslation('schedules');
  if (!hasMore && pageNumber === 1) return null;
  return (
    <Group justify="center">
      <Button
        variant="default"
        disabled={pageNumber === 1}
        onClick={() => onChange(pageNumber - 1)}
      >
        {t('previous')}
      </Button>
      <Button variant="default" disabled={!hasMore} onClick={() => onChange(pageNumber + 1)}>
        {t('next')}
      </Button>
    </Group>
  );
}
