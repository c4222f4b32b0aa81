import { Button, Menu, Text, Title } from '@mantine/core';
import {
  IconAlertTriangle,
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconDownload,
  IconHelp,
  IconHistory,
  IconSettings,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { blocksPublishing } from '../../../../appliance/contract/flow-problems.ts';
import type { Flow } from '../../../../appliance/contract/flows.ts';
import { ActionsMenu } from '../../../ui/ActionsMenu.tsx';
import { notifyError } from '../../../ui/notify.ts';
import { downloadFlow } from '../download.ts';
import { FlowBadge } from '../FlowBadge.tsx';
import { FlowDialog } from '../FlowDialog.tsx';
import { FLOWS_PATH } from '../queries.ts';
import classes from './Builder.module.css';
import { useBench } from './context.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { PublishDialog } from './PublishDialog.tsx';
import { Tool } from './Tool.tsx';
import type { Autosave } from './use-autosave.ts';
import { VersionsDialog } from './VersionsDialog.tsx';
import { stepName } from './wording.ts';

interface Props {
  flow: Flow;
  autosave: Autosave;
  undo?: () => void;
  redo?: () => void;
}

export function Toolbar({ flow, autosave, undo, redo }: Props) {
  const { t } = useTranslation('flows');
  const navigate = useNavigate();
  const { graph, problems, show } = useBench();
  const [open, setOpen] = useState<'problems' | 'publish' | 'settings' | 'versions' | 'help'>();
  const close = () => setOpen(undefined);
  const blocking = problems.filter(blocksPublishing);

  return (
    <div className={classes.toolbar}>
      <div className={classes.heading}>
        <Tool icon={IconArrowLeft} label={t('builder.back')} onClick={() => navigate(FLOWS_PATH)} />
        <Title order={1} fz="md" className={classes.name}>
          {flow.name}
        </Title>
        <FlowBadge flow={flow} />
        <Text size="xs" c="dimmed" flex="none" visibleFrom="md">
          {!autosave.failure && t(autosave.isSaved ? 'builder.saved' : 'builder.saving')}
        </Text>
      </div>
      <div className={classes.actions}>
        <Tool icon={IconArrowBackUp} label={t('builder.undo')} onClick={undo} />
        <Tool icon={IconArrowForwardUp} label={t('builder.redo')} onClick={redo} />
        <Tool icon={IconHelp} label={t('help.title')} onClick={() => setOpen('help')} />
        <ActionsMenu name={flow.name}>
          <Menu.Item
            leftSection={<IconSettings size={16} aria-hidden />}
            onClick={() => setOpen('settings')}
          >
            {t('settings.title')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconHistory size={16} aria-hidden />}
            onClick={() => setOpen('versions')}
          >
            {t('versions.title')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => downloadFlow(flow.id, graph).catch(notifyError)}
          >
            {t('export')}
          </Menu.Item>
        </ActionsMenu>
        {blocking.length > 0 && (
          <Menu
            position="bottom-end"
            opened={open === 'problems'}
            onChange={(isOpen) => setOpen(isOpen ? 'problems' : undefined)}
          >
            <Menu.Target>
              <Button
                variant="light"
                color="red"
                px="sm"
                leftSection={<IconAlertTriangle size={16} aria-hidden />}
              >
                {t('builder.problems', { count: blocking.length })}
              </Button>
            </Menu.Target>
            <Menu.Dropdown maw="22rem" mah="60dvh" style={{ overflowY: 'auto' }}>
              <Menu.Label>{t('builder.mendFirst')}</Menu.Label>
              {blocking.map(({ stepId, code }, index) => (
                <Menu.Item key={index} onClick={() => show(stepId)}>
                  <b>
                    {stepId
                      ? stepName(graph.steps.find(({ id }) => id === stepId))
                      : t('panels.rules')}
                    :
                  </b>{' '}
                  {t(`problems.${code}`)}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
        <Button ml={6} onClick={() => setOpen(blocking.length > 0 ? 'problems' : 'publish')}>
          {t('publish.action')}
        </Button>
      </div>
      {open === 'publish' && <PublishDialog flow={flow} save={autosave.save} onClose={close} />}
      {open === 'settings' && <FlowDialog flow={flow} onClose={close} />}
      {open === 'versions' && <VersionsDialog onClose={close} />}
      {open === 'help' && <HelpDialog onClose={close} />}
    </div>
  );
}
