import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SettingKey } from '../../../appliance/contract/settings.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { CompanyPanel } from './CompanyPanel.tsx';
import { SettingRow } from './SettingRow.tsx';
import { useSettings } from './use-settings.ts';

const sections = ['flow', 'sight', 'agents', 'crm', 'whatsapp'] as const;

/** In the order shown. A new setting does not compile until it has its place. */
const places: Record<SettingKey, (typeof sections)[number]> = {
  autoDistribution: 'flow',
  returnToPending: 'flow',
  DirectTicketsToWallets: 'flow',
  requireClosingReason: 'flow',
  maxOutOfHoursMessages: 'flow',
  NotViewAssignedTickets: 'sight',
  NotViewTicketsChatBot: 'sight',
  disableSpying: 'sight',
  queueSeparatedMessages: 'sight',
  hideNumbers: 'sight',
  contactsAdminOnly: 'sight',
  hideTicketCounts: 'sight',
  requireSignature: 'agents',
  disableReopening: 'agents',
  auditMode: 'agents',
  listContactsWithoutTickets: 'agents',
  lanePerUser: 'crm',
  shareCrm: 'crm',
  groupnotification: 'whatsapp',
  rejectCalls: 'whatsapp',
  ignoreExternalMessages: 'whatsapp',
};

export function SettingsPage() {
  const { t } = useTranslation('settings');
  const settings = useSettings();

  return (
    <Page title={t('title')} description={t('description')}>
      <Stack gap="lg" maw="52rem">
        <Loaded query={settings} skeleton={[280, 380]}>
          {(data) =>
            sections.map((section) => (
              <Panel key={section} title={t(`sections.${section}`)}>
                {Object.keys(places)
                  .flatMap((name) =>
                    data.settings.filter(({ key }) => key === name && places[key] === section),
                  )
                  .map((setting) => (
                    <SettingRow key={setting.key} setting={setting} />
                  ))}
              </Panel>
            ))
          }
        </Loaded>
        <CompanyPanel />
      </Stack>
    </Page>
  );
}
