import { Tabs } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { Page } from '../../ui/Page.tsx';
import { NewButton } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { FlowList } from './FlowList.tsx';
import { KeywordDialog } from './KeywordDialog.tsx';
import { KeywordList } from './KeywordList.tsx';
import { NewFlowDialog } from './NewFlowDialog.tsx';
import { useFlowChoices } from './queries.ts';

const tabs = ['flows', 'keywords', 'comments'] as const;

export function FlowsPage() {
  const { t } = useTranslation('flows');
  const [tab, setTab] = useState<(typeof tabs)[number]>('flows');
  const [isCreating, setCreating] = useCreating();
  const choices = useFlowChoices();
  const close = () => setCreating(false);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <NewButton onClick={() => setCreating(true)}>
          {t(tab === 'flows' ? 'new' : `add.${tab}`)}
        </NewButton>
      }
    >
      <FailureAlert error={isCreating && choices.error} />
      <Tabs
        value={tab}
        onChange={(value) => setTab(tabs.find((each) => each === value) ?? tab)}
        keepMounted={false}
      >
        <Tabs.List mb="md">
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {t(`tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map((name) => (
          <Tabs.Panel key={name} value={name}>
            {name === 'flows' ? <FlowList /> : <KeywordList kind={name} />}
          </Tabs.Panel>
        ))}
      </Tabs>
      {isCreating && tab !== 'flows' && <KeywordDialog kind={tab} onClose={close} />}
      {isCreating && tab === 'flows' && choices.data && (
        <NewFlowDialog choices={choices.data} onClose={close} />
      )}
    </Page>
  );
}
