import { Tabs } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconAdjustments, IconPencil, IconPlayerPlay } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { FlowChoices, FlowDraft } from '../../../../appliance/contract/flows.ts';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { useFlows } from '../queries.ts';
import classes from './Builder.module.css';
import { Canvas } from './Canvas.tsx';
import { BenchContext } from './context.ts';
import { RulesPanel } from './RulesPanel.tsx';
import { Simulator } from './Simulator.tsx';
import { StepPanel } from './StepPanel.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Unsaved } from './Unsaved.tsx';
import { useAutosave } from './use-autosave.ts';
import { panels, useWorkbench } from './use-bench.ts';
import { useSimulation } from './use-simulation.ts';

const icons = { step: IconPencil, rules: IconAdjustments, simulator: IconPlayerPlay };

export function Builder({ opened, choices }: { opened: FlowDraft; choices: FlowChoices }) {
  const { t } = useTranslation('flows');
  const flow = useFlows().data?.flows.find(({ id }) => id === opened.id) ?? opened;
  const { bench, undo, redo, panel, setPanel } = useWorkbench(opened, choices);
  const autosave = useAutosave(opened, bench.graph);
  const simulation = useSimulation(opened.id, bench.graph);
  const side = useRef<HTMLDivElement>(null);
  usePageTitle(flow.name);
  useHotkeys([
    ['mod+Z', () => undo?.()],
    ['mod+shift+Z', () => redo?.()],
    ['mod+Y', () => redo?.()],
  ]);

  return (
    <BenchContext value={bench}>
      <Toolbar flow={flow} autosave={autosave} undo={undo} redo={redo} />
      <Unsaved autosave={autosave} />
      <div className={classes.panes}>
        <div className={classes.canvas}>
          <Canvas
            trail={panel === 'simulator' ? simulation.trail : undefined}
            onOpenStep={() => side.current?.querySelector<HTMLElement>('[data-step-name]')?.focus()}
          />
        </div>
        <Tabs
          ref={side}
          value={panel}
          onChange={(value) => setPanel(panels.find((each) => each === value) ?? panel)}
          keepMounted={false}
          classNames={{
            root: classes.side,
            panel: classes.panel,
            tab: classes.tab,
            tabLabel: classes.tabLabel,
          }}
        >
          <Tabs.List grow>
            {panels.map((name) => {
              const Picture = icons[name];
              return (
                <Tabs.Tab key={name} value={name} leftSection={<Picture size={15} aria-hidden />}>
                  {t(`panels.${name}`)}
                </Tabs.Tab>
              );
            })}
          </Tabs.List>
          <Tabs.Panel value="step">
            <StepPanel />
          </Tabs.Panel>
          <Tabs.Panel value="rules">
            <RulesPanel />
          </Tabs.Panel>
          <Tabs.Panel value="simulator">
            <Simulator simulation={simulation} />
          </Tabs.Panel>
        </Tabs>
      </div>
    </BenchContext>
  );
}
