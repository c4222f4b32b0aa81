import { Group } from '@mantine/core';
import { IconCopy, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Conditions } from './Conditions.tsx';
import { useBench } from './context.ts';
import { LabelField } from './fields.tsx';
import { Interactions } from './Interactions.tsx';
import classes from './panel.module.css';
import { Question } from './Question.tsx';
import { Tool } from './Tool.tsx';

export function StepPanel() {
  const { t } = useTranslation('flows');
  const { graph, selected: step, editStep, addStep, removeStep } = useBench();
  const copy = { ...step, conditions: step.conditions.filter(({ type }) => type !== 'hours') };
  return (
    <div key={step.id} className={classes.scroller}>
      <Group gap={2} wrap="nowrap" align="end" p="md" pb={0}>
        <LabelField
          label={t('step.name')}
          flex={1}
          mr={6}
          data-step-name
          value={step.name}
          onChange={(name) => editStep(step.id, (before) => ({ ...before, name }), 'name')}
        />
        <Tool icon={IconCopy} label={t('step.duplicate')} onClick={() => addStep(copy)} />
        {step !== graph.steps[0] && (
          <Tool icon={IconTrash} label={t('step.delete')} onClick={() => removeStep(step.id)} />
        )}
      </Group>
      <Interactions />
      <Question />
      <Conditions />
    </div>
  );
}
