import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../../../api/api-error.ts';
import { errorText } from '../../../ui/notify.ts';

/** Why a file could not be read, with the line where that is known. */
export function ImportFailure({ error }: { error: unknown }) {
  const { t } = useTranslation('contacts');
  const line = error instanceof ApiError && error.details?.['line'];
  if (!error) return null;
  return (
    <Alert color="red" p="sm" icon={<IconAlertCircle size={18} aria-hidden />}>
      {typeof line === 'number' && `${t('import.line')} ${line}: `}
      {errorText(error)}
    </Alert>
  );
}
