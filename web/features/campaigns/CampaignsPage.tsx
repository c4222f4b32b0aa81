import { Anchor, Text } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { CampaignActions } from './CampaignActions.tsx';
import { CampaignDialog } from './CampaignDialog.tsx';
import { SendingPage } from './SendingPage.tsx';
import { ChannelLine, useCompanyTime } from './parts.tsx';
import { CampaignBadge, CampaignProgress } from './progress.tsx';
import { useCampaigns } from './queries.ts';

export function CampaignsPage() {
  const { t } = useTranslation(['campaigns', 'common']);
  const [isCreating, setCreating] = useCreating();
  const [pageNumber, setPageNumber] = useState(1);
  const query = useCampaigns(pageNumber);
  const timeOf = useCompanyTime();

  return (
    <SendingPage texts="campaigns" feature="campaigns" onNew={() => setCreating(true)}>
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => data.campaigns}
        columns={[
          {
            header: t('common:name'),
            cell: ({ id, name, channel }) => (
              <div>
                <Anchor component={Link} to={`/campanhas/${id}`} size="sm" fw={500}>
                  {name}
                </Anchor>
                <ChannelLine channel={channel} />
              </div>
            ),
          },
          { header: t('common:status'), cell: (campaign) => <CampaignBadge campaign={campaign} /> },
          { header: t('start'), cell: ({ startAt }) => <Text size="sm">{timeOf(startAt)}</Text> },
          { header: t('progress'), cell: (campaign) => <CampaignProgress campaign={campaign} /> },
        ]}
        actions={(campaign) => <CampaignActions campaign={campaign} />}
        empty={
          <EmptyState
            icon={IconSpeakerphone}
            title={t('empty.title')}
            description={t('empty.description')}
          />
        }
      />
      <Pager pageNumber={pageNumber} hasMore={query.data?.hasMore} onChange={setPageNumber} />
      {isCreating && <CampaignDialog onClose={() => setCreating(false)} />}
    </SendingPage>
  );
}
