import { Button, Group, Menu } from '@mantine/core';
import {
  IconBan,
  IconCopy,
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconSend,
  IconTrash,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  type Campaign,
  cancelCampaign,
  deleteCampaign,
  pauseCampaign,
  resumeCampaign,
} from '../../../appliance/contract/campaigns.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { notifyError } from '../../ui/notify.ts';
import { CampaignDialog } from './CampaignDialog.tsx';
import { LaunchDialog } from './LaunchDialog.tsx';
import { isEditable } from './queries.ts';
import { TrialDialog } from './TrialDialog.tsx';

type Asked = 'edit' | 'copy' | 'launch' | 'trial' | 'cancel' | 'delete';

const icon = { size: 16, 'aria-hidden': true };

/** A campaign's menu. On its own page, the next step is also a button. */
export function CampaignActions({ campaign, isPage }: { campaign: Campaign; isPage?: boolean }) {
  const { t } = useTranslation(['campaigns', 'common']);
  const navigate = useNavigate();
  const [asked, setAsked] = useState<Asked>();
  const close = () => setAsked(undefined);
  const { id, name, status } = campaign;
  const move = (endpoint: typeof pauseCampaign) =>
    call(endpoint, { params: { id } }).then(() => refreshList('campaigns'));
  const moving = useMutation({ mutationFn: move, onError: notifyError });
  const isOver = isEditable(campaign) || status === 'finished';
  const [verb, endpoint, Picture] =
    status === 'paused'
      ? (['resume', resumeCampaign, IconPlayerPlay] as const)
      : (['pause', pauseCampaign, IconPlayerPause] as const);
  const toggle =
    status === 'processing' || status === 'paused'
      ? {
          leftSection: <Picture {...icon} />,
          onClick: () => moving.mutate(endpoint),
          children: t(verb),
        }
      : null;

  async function remove() {
    await call(deleteCampaign, { params: { id } });
    if (isPage) await navigate('/campanhas');
    await refreshList('campaigns');
  }

  return (
    <Group gap="xs" justify="flex-end">
      {isPage && status !== 'finished' && (
        <Button variant="default" onClick={() => setAsked('trial')}>
          {t('trial.title')}
        </Button>
      )}
      {isPage && isEditable(campaign) && (
        <Button
          leftSection={<IconSend {...icon} />}
          disabled={!campaign.counts.pending}
          onClick={() => setAsked('launch')}
        >
          {t('launch.action')}
        </Button>
      )}
      {isPage && toggle && <Button {...toggle} />}
      <ActionsMenu name={name}>
        {!isPage && toggle && <Menu.Item {...toggle} />}
        {isEditable(campaign) && (
          <Menu.Item leftSection={<IconPencil {...icon} />} onClick={() => setAsked('edit')}>
            {t('common:edit')}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<IconCopy {...icon} />} onClick={() => setAsked('copy')}>
          {t('duplicate')}
        </Menu.Item>
        <Menu.Item
          color="red"
          leftSection={isOver ? <IconTrash {...icon} /> : <IconBan {...icon} />}
          onClick={() => setAsked(isOver ? 'delete' : 'cancel')}
        >
          {t(isOver ? 'common:delete' : 'cancel.action')}
        </Menu.Item>
      </ActionsMenu>
      {(asked === 'edit' || asked === 'copy') && (
        <CampaignDialog saved={campaign} isCopy={asked === 'copy'} onClose={close} />
      )}
      {asked === 'launch' && <LaunchDialog campaign={campaign} onClose={close} />}
      {asked === 'trial' && <TrialDialog campaign={campaign} onClose={close} />}
      {(asked === 'cancel' || asked === 'delete') && (
        <ConfirmDialog
          danger
          title={t(`${asked}.title`, { name })}
          confirmLabel={t(asked === 'delete' ? 'common:delete' : 'cancel.confirm')}
          onConfirm={asked === 'delete' ? remove : () => move(cancelCampaign)}
          onClose={close}
        >
          {t(`${asked}.description`)}
        </ConfirmDialog>
      )}
    </Group>
  );
}
