import { Button, Text, Title } from '@mantine/core';
import { IconPlugConnected, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { useChannels } from '../../api/directory.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { ChannelCard } from './ChannelCard.tsx';
import classes from './channels.module.css';
import { InstallDialog } from './InstallDialog.tsx';
import { NewChannelDialog } from './NewChannelDialog.tsx';
import { PairingDialog } from './PairingDialog.tsx';
import type { SavedChannel } from './use-channel-form.ts';
import { WebhookDialog } from './WebhookDialog.tsx';

export function ChannelsPage() {
  const { t } = useTranslation('channels');
  const channels = useChannels();
  const [isCreating, setCreating] = useCreating();
  const [created, setCreated] = useState<SavedChannel>();
  const create = () => setCreating(true);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={create}>
          {t('new')}
        </Button>
      }
    >
      <Loaded query={channels} skeleton={[160]}>
        {(data) => <Cards channels={data.channels} onCreate={create} />}
      </Loaded>
      {isCreating ? (
        <NewChannelDialog onSaved={setCreated} onClose={() => setCreating(false)} />
      ) : (
        created && <LastStep {...created} onClose={() => setCreated(undefined)} />
      )}
    </Page>
  );
}

/** What is left to do outside Balcão before a new channel gets messages. */
function LastStep({ channel, webhookToken, onClose }: SavedChannel & { onClose: () => void }) {
  const { webchat, linking } = channel;
  if (linking === 'phone') return <PairingDialog channel={channel} onClose={onClose} />;
  if (webchat) return <InstallDialog webchat={webchat} onClose={onClose} />;
  return (
    linking === 'meta' && <WebhookDialog channel={channel} token={webhookToken} onClose={onClose} />
  );
}

function Cards({ channels, onCreate }: { channels: Channel[]; onCreate: () => void }) {
  const { t } = useTranslation('channels');
  const inUse = channels.filter(({ status }) => status !== 'archived');
  const archived = channels.filter(({ status }) => status === 'archived');
  const grid = (shown: Channel[]) => (
    <div className={classes.grid}>
      {shown.map((channel) => (
        <ChannelCard key={channel.id} channel={channel} />
      ))}
    </div>
  );

  return (
    <>
      {inUse.length > 0 ? (
        grid(inUse)
      ) : (
        <div className={classes.card}>
          <EmptyState
            icon={IconPlugConnected}
            title={t('empty.title')}
            description={t('empty.description')}
            action={
              <Button variant="default" onClick={onCreate}>
                {t('empty.action')}
              </Button>
            }
          />
        </div>
      )}
      {archived.length > 0 && (
        <section>
          <Title order={2}>{t('archived.title')}</Title>
          <Text size="sm" c="dimmed" mb="sm">
            {t('archived.description')}
          </Text>
          {grid(archived)}
        </section>
      )}
    </>
  );
}
