import { Button, Menu } from '@mantine/core';
import { IconChecks, IconChevronDown, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCan } from '../../../api/account.ts';
import { type BulkAction, BulkDialog } from './BulkDialog.tsx';

export function BulkMenu() {
  const { t } = useTranslation('panel');
  const mayClose = useCan('tickets.bulk');
  const mayDelete = useCan('tickets.delete');
  const [action, setAction] = useState<BulkAction | null>(null);
  if (!mayClose && !mayDelete) return null;
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            variant="default"
            px="sm"
            rightSection={<IconChevronDown size={14} aria-hidden />}
          >
            {t('bulk.menu')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {mayClose && (
            <Menu.Item
              leftSection={<IconChecks size={16} aria-hidden />}
              onClick={() => setAction('close')}
            >
              {t('bulk.close.title')}
            </Menu.Item>
          )}
          {mayDelete && (
            <Menu.Item
              color="red"
              leftSection={<IconTrash size={16} aria-hidden />}
              onClick={() => setAction('delete')}
            >
              {t('bulk.delete.title')}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {action && <BulkDialog action={action} onClose={() => setAction(null)} />}
    </>
  );
}
