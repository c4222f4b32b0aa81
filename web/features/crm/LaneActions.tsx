import { Menu } from '@mantine/core';
import {
  IconArrowLeft,
  IconArrowRight,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteLane, type Lane, updateLane } from '../../../appliance/contract/crm.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { notifyError } from '../../ui/notify.ts';
import { IconButton } from '../desk/IconButton.tsx';
import { AddCardDialog, LaneDialog } from './dialogs.tsx';

export function LaneActions({
  lane,
  place,
  isLast,
}: {
  lane: Lane;
  place: number;
  isLast: boolean;
}) {
  const { t } = useTranslation(['crm', 'common']);
  const [dialog, setDialog] = useState<'add' | 'edit' | 'delete'>();
  const { id, name, can } = lane;
  const close = () => setDialog(undefined);
  const refresh = () => refreshList('lanes');
  const moveTo = (position: number) =>
    call(updateLane, { params: { id }, body: { position } }).then(refresh, notifyError);

  return (
    <>
      {can.move && (
        <IconButton
          icon={IconPlus}
          label={t('card.addTo', { name })}
          onClick={() => setDialog('add')}
        />
      )}
      {can.manage && (
        <ActionsMenu name={name}>
          <Menu.Item
            leftSection={<IconPencil size={16} aria-hidden />}
            onClick={() => setDialog('edit')}
          >
            {t('common:edit')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconArrowLeft size={16} aria-hidden />}
            disabled={place === 0}
            onClick={() => moveTo(place - 1)}
          >
            {t('lane.left')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconArrowRight size={16} aria-hidden />}
            disabled={isLast}
            onClick={() => moveTo(place + 1)}
          >
            {t('lane.right')}
          </Menu.Item>
          <Menu.Item
            color="red"
            leftSection={<IconTrash size={16} aria-hidden />}
            onClick={() => setDialog('delete')}
          >
            {t('common:delete')}
          </Menu.Item>
        </ActionsMenu>
      )}
      {dialog === 'add' && <AddCardDialog lane={lane} onClose={close} />}
      {dialog === 'edit' && <LaneDialog saved={lane} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('lane.deleteTitle', { name })}
          confirmLabel={t('common:delete')}
          onConfirm={() => call(deleteLane, { params: { id } }).then(refresh)}
          onClose={close}
        >
          {t('lane.deleteText')}
        </ConfirmDialog>
      )}
    </>
  );
}
