import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SetupLink } from '../../../appliance/contract/users.ts';
import { useSite } from '../../api/site.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';

export interface Invitation {
  name: string;
  link: SetupLink;
}

export function SetupLinkDialog({ name, link, onClose }: Invitation & { onClose: () => void }) {
  const { t } = useTranslation(['users', 'common']);
  const hasMail = useSite().canRecoverPassword;
  return (
    <Dialog title={t('link.title', { name })} size="lg" onClose={onClose}>
      <Text size="sm" mb="md">
        {t('link.description')} {hasMail && t('link.mailed')}
      </Text>
      <CopyField
        label={t('link.label')}
        value={link.url}
        description={t('link.expires', { moment: formatDateTime(link.expiresAt) })}
      />
      <DialogActions>
        <Button onClick={onClose}>{t('common:done')}</Button>
      </DialogActions>
    </Dialog>
  );
}
