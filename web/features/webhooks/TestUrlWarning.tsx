import { Alert } from '@mantine/core';
import { useTranslation } from 'react-i18next';

export function TestUrlWarning({ url }: { url: string }) {
  const { t } = useTranslation('integrations');
  return (
    url.includes('/webhook-test/') && (
      <Alert color="yellow" p="sm">
        {t('testUrl')}
      </Alert>
    )
  );
}
