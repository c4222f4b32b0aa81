import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { errorText } from './notify.ts';

export function reveal(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' });
}

/** A refusal that belongs to no field, shown where the user is looking. Nothing without an error. */
export function FailureAlert({ error }: { error: unknown }) {
  useTranslation();
  if (!error) return null;
  return (
    <Alert ref={reveal} color="red" p="sm" icon={<IconAlertCircle size={18} aria-hidden />}>
      {errorText(error)}
    </Alert>
  );
}
