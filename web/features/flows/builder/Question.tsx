import { Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { flowLimits, optionsIn, type Step } from '../../../../appliance/contract/flow-graph.ts';
import { newCondition } from '../parts.ts';
import { ConditionPart } from './Conditions.tsx';
import { useBench } from './context.ts';
import { asking, notAsking, withCondition } from './edits.ts';
import { NameField, TextField } from './fields.tsx';
import { AddButton, Problems, Section } from './Part.tsx';

export function Question() {
  const { t } = useTranslation('flows');
  const { selected: step, editStep } = useBench();
  const { question } = step;
  const options = optionsIn(step);
  const change = (changes: Partial<Step['question']>) =>
    editStep(
      step.id,
      (before) => ({ ...before, question: before.question && { ...before.question, ...changes } }),
      `question ${Object.keys(changes ?? {}).join()}`,
    );
  function addOption() {
    const added = newCondition('option');
    editStep(step.id, (before) => withCondition(before, added));
  }

  return (
    <Section title={t('question.title')}>
      <Switch
        label={t('question.waits')}
        checked={question !== null}
        onChange={() => editStep(step.id, question ? notAsking : asking)}
      />
      {question && (
        <>
          <TextField
            aria-label={t('question.text')}
            placeholder={t('question.placeholder')}
            value={question.text}
            onChange={(text) => change({ text })}
          />
          <Problems stepId={step.id} partId="question" />
          {options.map((option) => (
            <ConditionPart key={option.id} condition={option} />
          ))}
          <AddButton disabled={step.conditions.length >= flowLimits.conditions} onClick={addOption}>
            {t('question.addOption')}
          </AddButton>
          {options.length > 0 && (
            <Switch
              label={t('question.buttons')}
              description={t('question.buttonsHint')}
              checked={question.hasButtons}
              onChange={() => change({ hasButtons: !question.hasButtons })}
            />
          )}
          <NameField
            label={t('question.saveAs')}
            placeholder={t('question.saveAsPlaceholder')}
            description={
              question.saveAs && t('question.saveAsHint', { written: `{{${question.saveAs}}}` })
            }
            value={question.saveAs}
            onChange={(saveAs) => change({ saveAs })}
          />
        </>
      )}
    </Section>
  );
}
