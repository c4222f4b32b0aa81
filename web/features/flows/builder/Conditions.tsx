import { Autocomplete, Menu, SegmentedControl, Select } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  Comparison,
  type Condition,
  flowLimits,
  optionsIn,
  type Route,
} from '../../../../appliance/contract/flow-graph.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import { newCondition } from '../parts.ts';
import { useBench } from './context.ts';
import { patched, rankOf, swapped, withCondition } from './edits.ts';
import { LabelField, useVariables, WordsField } from './fields.tsx';
import { AddMenu, Part, Problems, Section } from './Part.tsx';
import { RouteField } from './RouteField.tsx';
import { anyText, takesValue } from './wording.ts';

interface Props<Type = Condition['type']> {
  condition: Extract<Condition, { type: Type }>;
  change: (changes: Partial<Condition>) => void;
}

function VariableFields({ condition, change }: Props<'variable'>) {
  const { t } = useTranslation('flows');
  const names = useVariables().map(({ name }) => name);
  const nameField = (label: string, field: 'variable' | 'value') => (
    <Autocomplete
      aria-label={label}
      placeholder={label}
      data={names}
      maxLength={limits.buttons.length}
      value={condition[field]}
      onChange={(name) => change({ [field]: name })}
    />
  );
  return (
    <>
      {nameField(t('fields.variable'), 'variable')}
      <Select<Comparison>
        aria-label={t('fields.comparison')}
        data={Comparison.options.map((value) => ({ value, label: t(`comparisons.${value}`) }))}
        allowDeselect={false}
        value={condition.comparison}
        onChange={(comparison) => comparison && change({ comparison })}
      />
      {condition.comparison === 'equalsVariable'
        ? nameField(t('fields.otherVariable'), 'value')
        : takesValue(condition) && (
            <LabelField
              aria-label={t('fields.value')}
              placeholder={t('fields.value')}
              maxLength={flowLimits.valueLength}
              value={condition.value}
              onChange={(value) => change({ value })}
            />
          )}
    </>
  );
}

function Fields({ condition, change }: Props) {
  const { t } = useTranslation('flows');
  switch (condition.type) {
    case 'hours':
      return (
        <SegmentedControl
          size="xs"
          aria-label={t('conditions.hours')}
          data={(['open', 'closed'] as const).map((value) => ({
            value,
            label: t(`conditions.${value}`),
          }))}
          value={condition.isOpen ? 'open' : 'closed'}
          onChange={(value) => change({ isOpen: value === 'open' })}
        />
      );
    case 'option':
      return (
        <LabelField
          aria-label={t('question.label')}
          placeholder={t('question.label')}
          value={condition.label}
          onChange={(label) => change({ label })}
        />
      );
    case 'variable':
      return <VariableFields condition={condition} change={change} />;
    case 'any':
      return null;
    default:
      return (
        <WordsField
          aria-label={t('fields.words')}
          placeholder={t('fields.wordsPlaceholder')}
          value={condition.words}
          onChange={(words) => change({ words })}
        />
      );
  }
}

export function ConditionPart({ condition }: { condition: Condition }) {
  const { t } = useTranslation('flows');
  const { selected: step, editStep, addStep } = useBench();
  const { id } = condition;
  const arrange = (change: (conditions: Condition[]) => Condition[], field?: string) =>
    editStep(step.id, (before) => ({ ...before, conditions: change(before.conditions) }), field);
  const change: Props['change'] = (changes) =>
    arrange((all) => patched(all, id, changes), `${id} ${Object.keys(changes).join()}`);

  return (
    <Part
      item={condition}
      among={step.conditions.filter((each) => rankOf(each) === rankOf(condition))}
      title={
        condition.type === 'option'
          ? t('question.option', { number: optionsIn(step).indexOf(condition) + 1 })
          : condition.type === 'any'
            ? anyText(step)
            : t(`conditions.${condition.type}`)
      }
      onSwap={(other) => arrange((all) => swapped(all, condition, other))}
      onRemove={() => arrange((all) => all.filter((each) => each.id !== id))}
    >
      <Fields condition={condition} change={change} />
      <RouteField<Route>
        label={t('route.label')}
        kinds={['step', 'queue', 'user', 'close', ...(step.question ? (['stay'] as const) : [])]}
        value={condition.route}
        onChange={(route) => change({ route })}
        onNewStep={() => addStep('message', { from: { stepId: step.id, conditionId: id } })}
      />
    </Part>
  );
}

/** All but the menu's options, which are edited beside their question. */
export function Conditions() {
  const { t } = useTranslation('flows');
  const { graph, selected: step, editStep } = useBench();
  const count = (type: Condition['type']) =>
    step.conditions.filter((each) => each.type === type).length;
  const types = [
    ...(step === graph.steps[0] && count('hours') < 2 ? (['hours'] as const) : []),
    ...(step.question ? (['contains', 'exact'] as const) : []),
    'variable' as const,
    ...(count('any') === 0 ? (['any'] as const) : []),
  ];
  function add(type: Condition['type']) {
    const added = newCondition(type);
    if (added.type === 'hours')
      added.isOpen = step.conditions.some((each) => each.type === 'hours' && !each.isOpen);
    editStep(step.id, (before) => withCondition(before, added));
  }

  return (
    <Section
      title={t(count('option') > 0 ? 'conditions.titleBesideMenu' : 'conditions.title')}
      hint={t('conditions.hint')}
    >
      {step.conditions.map(
        (each) => each.type !== 'option' && <ConditionPart key={each.id} condition={each} />,
      )}
      <Problems stepId={step.id} />
      <AddMenu
        label={t('conditions.add')}
        disabled={step.conditions.length >= flowLimits.conditions}
      >
        {types.map((type) => (
          <Menu.Item key={type} onClick={() => add(type)}>
            {type === 'any' ? anyText(step) : t(`conditions.${type}`)}
          </Menu.Item>
        ))}
      </AddMenu>
    </Section>
  );
}
