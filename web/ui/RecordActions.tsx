import { Menu } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionsMenu } from './ActionsMenu.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';

interface Props {
  name: string;
  editor: (close: () => void) => ReactNode;
  deleteTitle: string;
  /** What will follow from deleting it. */
  deleteText: string;
  onDelete: () => Promise<unknown>;
  /** More items for the menu. */
  children?: ReactNode;
}

/** The menu of a record that can be edited and deleted, with both dialogs. */
export function RecordActions({
  name,
  editor,
  deleteTitle,
  deleteText,
  onDelete,
  children,
}: Props) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <>
      <ActionsMenu name={name}>
        <Menu.Item
          leftSection={<IconPencil size={16} aria-hidden />}
          onClick={() => setDialog('edit')}
        >
          {t('edit')}
        </Menu.Item>
        {children}
        <Menu.Item
          color="red"
          leftSection={<IconTrash size={16} aria-hidden />}
          onClick={() => setDialog('delete')}
        >
          {t('delete')}
        </Menu.Item>
      </ActionsMenu>
      {dialog === 'edit' && editor(close)}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={deleteTitle}
          confirmLabel={t('delete')}
          onConfirm={onDelete}
          onClose={close}
        >
          {deleteText}
        </ConfirmDialog>
      )}
    </>
  );
}
