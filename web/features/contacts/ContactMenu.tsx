import { Button, Menu } from '@mantine/core';
import {
  type Icon,
  IconArrowsJoin2,
  IconDownload,
  IconEraser,
  IconMessage,
  IconPencil,
  IconPhone,
  IconRobot,
  IconTimeline,
  IconTrash,
} from '@tabler/icons-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactDetails } from '../../../appliance/contract/contacts.ts';
import { useCan } from '../../api/account.ts';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { startTicket } from '../desk/new-ticket/starting.ts';
import { StartFlowDialog } from '../flows/StartFlowDialog.tsx';
import { useOfferedFlows } from '../flows/use-offered.ts';
import { ContactFollowUp } from '../follow-ups/ContactFollowUp.tsx';
import { useFollowUps } from '../follow-ups/use-follow-ups.ts';
import { requestCall, useMayCall } from '../voice/phone-access.ts';
import { DeleteDialog, EraseDialog, MergeDialog, personalDataUrl } from './care-dialogs.tsx';
import { ContactDialog } from './ContactDialog.tsx';

const Edit = ({ contact, onClose }: { contact: ContactDetails; onClose: () => void }) => (
  <ContactDialog saved={contact} onClose={onClose} />
);

function FollowUp({ contact, onClose }: { contact: ContactDetails; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={contact.name} onClose={onClose}>
      <ContactFollowUp contactId={contact.id} />
      <DialogActions>
        <Button onClick={onClose}>{t('done')}</Button>
      </DialogActions>
    </Dialog>
  );
}

const dialogs = {
  followUp: FollowUp,
  edit: Edit,
  merge: MergeDialog,
  erase: EraseDialog,
  delete: DeleteDialog,
  flow: StartFlowDialog,
};
type Kind = keyof typeof dialogs;
export type OpenDialog = (kind: Kind, contact: ContactDetails) => void;

/** They belong to the page, since a live list may drop the row that opened one. */
export function useContactDialogs(): [OpenDialog, ReactNode] {
  const [shown, setShown] = useState<{ kind: Kind; contact: ContactDetails }>();
  const open = useCallback<OpenDialog>((kind, contact) => setShown({ kind, contact }), []);
  if (!shown) return [open, null];
  const Shown = dialogs[shown.kind];
  return [
    open,
    <Shown key={shown.kind} contact={shown.contact} onClose={() => setShown(undefined)} />,
  ];
}

interface Props {
  contact: ContactDetails;
  open: OpenDialog;
}

function Item(props: { icon: Icon; label: string; color?: string; onClick: () => void }) {
  const { icon: Picture, label, ...item } = props;
  return (
    <Menu.Item leftSection={<Picture size={16} aria-hidden />} {...item}>
      {label}
    </Menu.Item>
  );
}

/** What is done with a contact day to day. */
export function WorkItems({ contact, open }: Props) {
  const { t } = useTranslation(['contacts', 'common', 'flows', 'followUps', 'shell']);
  const mayCall = useMayCall(contact);
  const hasTunnels = Boolean(useFollowUps().data?.followUps.length) && !contact.isGroup;
  const hasFlows = Boolean(useOfferedFlows()?.crm.length) && !contact.isGroup;
  return (
    <>
      <Item icon={IconMessage} label={t('talk')} onClick={() => startTicket(contact)} />
      {mayCall && (
        <Item
          icon={IconPhone}
          label={t('shell:call')}
          onClick={() => requestCall({ contactId: contact.id, name: contact.name })}
        />
      )}
      <Item icon={IconPencil} label={t('common:edit')} onClick={() => open('edit', contact)} />
      {hasTunnels && (
        <Item
          icon={IconTimeline}
          label={t('followUps:label')}
          onClick={() => open('followUp', contact)}
        />
      )}
      {hasFlows && (
        <Item
          icon={IconRobot}
          label={t('flows:start.title')}
          onClick={() => open('flow', contact)}
        />
      )}
    </>
  );
}

/** What cannot be undone, and a person's rights over their data. */
export function CareItems({ contact, open }: Props) {
  const { t } = useTranslation(['contacts', 'common']);
  const mayMerge = useCan('contacts.manage') && !contact.isGroup;
  const mayErase = useCan('contacts.erase');
  return (
    <>
      {mayMerge && (
        <Item
          icon={IconArrowsJoin2}
          label={t('merge.action')}
          onClick={() => open('merge', contact)}
        />
      )}
      <Menu.Divider />
      {mayErase && (
        <>
          <Menu.Item
            component="a"
            href={personalDataUrl(contact)}
            download
            leftSection={<IconDownload size={16} aria-hidden />}
          >
            {t('erase.download')}
          </Menu.Item>
          <Item
            icon={IconEraser}
            color="red"
            label={t('erase.action')}
            onClick={() => open('erase', contact)}
          />
        </>
      )}
      <Item
        icon={IconTrash}
        color="red"
        label={t('common:delete')}
        onClick={() => open('delete', contact)}
      />
    </>
  );
}
