import { Button, Group, Pagination } from '@mantine/core';
import { useTranslation } from 'react-i18next';

type Props = { pageNumber: number; onChange: (pageNumber: number) => void } & (
  | { pages: number }
  /** For a list that is not counted, which goes only back and forth. */
  | { hasMore: boolean | undefined }
);

export function Pager({ pageNumber, onChange, ...extent }: Props) {
  const { t } = useTranslation();
  if ('pages' in extent)
    return (
      <Pagination
        hideWithOnePage
        mx="auto"
        size="sm"
        total={extent.pages}
        value={pageNumber}
        onChange={onChange}
        getItemProps={(page) => ({ 'aria-label': t('pages.number', { page }) })}
        getControlProps={(control) => ({
          'aria-label': t(control === 'next' ? 'pages.next' : 'pages.previous'),
        })}
      />
    );
  if (!extent.hasMore && pageNumber === 1) return null;
  return (
    <Group justify="center">
      <Button
        variant="default"
        disabled={pageNumber === 1}
        onClick={() => onChange(pageNumber - 1)}
      >
        {t('pages.previous')}
      </Button>
      <Button variant="default" disabled={!extent.hasMore} onClick={() => onChange(pageNumber + 1)}>
        {t('pages.next')}
      </Button>
    </Group>
  );
}
