import { Alert, Anchor, Stack, Text, UnstyledButton } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import type { Campaign } from '../../../appliance/contract/campaigns.ts';
import { SendingStatus } from '../../../appliance/contract/sending.ts';
import { useAccount } from '../../api/account.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { valuesOf } from './campaign-values.ts';
import { CampaignActions } from './CampaignActions.tsx';
import classes from './campaigns.module.css';
import { formatSpan } from './LaunchDialog.tsx';
import { useCompanyTime } from './parts.tsx';
import { PhonePreview } from './PhonePreview.tsx';
import { CampaignBadge, CampaignProgress, waitingIn } from './progress.tsx';
import { useCampaign } from './queries.ts';
import { Recipients } from './Recipients.tsx';
import { HaltAlerts } from './RulesDialog.tsx';

export function CampaignPage() {
  const { t } = useTranslation('campaigns');
  const query = useCampaign(Number(useParams()['campanhaId']));
  const campaign = query.data;
  return (
    <Page
      title={campaign?.name ?? t('title')}
      description={
        campaign &&
        t('summary', {
          channel: campaign.channel.name,
          type: t(`types.${campaign.type}`),
          seconds: campaign.delaySeconds,
        })
      }
      action={campaign && <CampaignActions campaign={campaign} isPage />}
    >
      <Loaded query={query}>{(loaded) => <Details key={loaded.id} campaign={loaded} />}</Loaded>
      <Anchor component={Link} to="/campanhas" size="sm" w="fit-content">
        {t('all')}
      </Anchor>
    </Page>
  );
}

function Details({ campaign }: { campaign: Campaign }) {
  const { t } = useTranslation('campaigns');
  const { timeZone } = useAccount().tenant;
  const timeOf = useCompanyTime();
  const [shown, setShown] = useState<SendingStatus>();
  const values = useMemo(() => valuesOf(campaign, timeZone), [campaign, timeZone]);
  const { status, hold, pause, counts } = campaign;
  const notice = pause
    ? t(`pauses.${pause}`)
    : hold && hold !== 'restricted' && hold !== 'failures' && t(`holds.${hold}`);

  return (
    <div className={classes.withPhone}>
      <Stack gap="lg">
        <HaltAlerts channelId={campaign.channel.id} />
        {notice && <Alert color="yellow">{notice}</Alert>}
        <Panel title={t('progress')} aside={<CampaignBadge campaign={campaign} />}>
          <Text size="sm" mb="sm">
            {t(`standing.${status}`, {
              when: timeOf(campaign.finishedAt ?? campaign.startAt),
              span: formatSpan(waitingIn(campaign) * campaign.delaySeconds),
            })}
          </Text>
          <CampaignProgress campaign={campaign} size="lg" />
          {waitingIn(campaign) < campaign.total && (
            <div className={classes.counts} role="group" aria-label={t('recipients.byStatus')}>
              {SendingStatus.options
                .filter((each) => (counts[each] && each !== 'queued') || each === shown)
                .map((each) => (
                  <UnstyledButton
                    key={each}
                    className={classes.count}
                    aria-pressed={each === shown}
                    onClick={() => setShown(each === shown ? undefined : each)}
                  >
                    <b>{formatNumber(counts[each] ?? 0)}</b> {t(`sendings.${each}`)}
                  </UnstyledButton>
                ))}
            </div>
          )}
        </Panel>
        <Recipients key={shown} campaign={campaign} status={shown} />
      </Stack>
      <PhonePreview values={values} />
    </div>
  );
}
