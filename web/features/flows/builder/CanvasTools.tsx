import { Button, Menu, Text } from '@mantine/core';
import {
  IconFocusCentered,
  IconHelpCircle,
  IconListNumbers,
  IconMessage,
  IconMinus,
  IconPlus,
} from '@tabler/icons-react';
import { Panel, useReactFlow } from '@xyflow/react';
import { useTranslation } from 'react-i18next';
import { stepKinds } from '../parts.ts';
import classes from './Canvas.module.css';
import { useBench } from './context.ts';
import { Tool } from './Tool.tsx';

export const FIT = { maxZoom: 1, minZoom: 0.6, padding: 40 };

const icons = { message: IconMessage, menu: IconListNumbers, question: IconHelpCircle };

export function CanvasTools() {
  const { t } = useTranslation('flows');
  const { addStep } = useBench();
  const flow = useReactFlow();
  return (
    <>
      <Panel position="top-left">
        <Menu position="bottom-start">
          <Menu.Target>
            <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />}>
              {t('step.add')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {stepKinds.map((kind) => {
              const Picture = icons[kind];
              return (
                <Menu.Item
                  key={kind}
                  leftSection={<Picture size={18} aria-hidden />}
                  onClick={() => addStep(kind)}
                >
                  {t(`step.kinds.${kind}.title`)}
                  <Text size="xs" c="dimmed">
                    {t(`step.kinds.${kind}.text`)}
                  </Text>
                </Menu.Item>
              );
            })}
          </Menu.Dropdown>
        </Menu>
      </Panel>
      <Panel position="bottom-left" className={classes.tools}>
        <Tool icon={IconMinus} label={t('builder.zoomOut')} onClick={() => flow.zoomOut()} />
        <Tool icon={IconPlus} label={t('builder.zoomIn')} onClick={() => flow.zoomIn()} />
        <Tool
          icon={IconFocusCentered}
          label={t('builder.fit')}
          onClick={() => flow.fitView({ ...FIT, minZoom: undefined })}
        />
      </Panel>
    </>
  );
}
