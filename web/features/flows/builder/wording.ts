import {
  IconAddressBook,
  IconArrowRight,
  IconBraces,
  IconCalendarRepeat,
  IconCircleCheck,
  IconHourglass,
  IconLayoutKanban,
  IconMessage,
  IconPaperclip,
  IconPlayerPause,
  IconTag,
  IconUser,
  IconUsersGroup,
  IconWorld,
} from '@tabler/icons-react';
import { t } from 'i18next';
import type { Named } from '../../../../appliance/contract/fields.ts';
import {
  type Condition,
  type Graph,
  type Interaction,
  optionsIn,
  type Route,
  type Step,
} from '../../../../appliance/contract/flow-graph.ts';
import type { FlowEffect } from '../../../../appliance/contract/flows.ts';
import type { Bench } from './context.ts';

export const interactionIcons = {
  text: IconMessage,
  media: IconPaperclip,
  delay: IconHourglass,
  tag: IconTag,
  lane: IconLayoutKanban,
  followUp: IconCalendarRepeat,
  variable: IconBraces,
  contact: IconAddressBook,
  request: IconWorld,
};

export const routeIcons = {
  step: IconArrowRight,
  queue: IconUsersGroup,
  user: IconUser,
  close: IconCircleCheck,
  stay: IconPlayerPause,
};

export const nameIn = (records: Named[], id: number | null | undefined) =>
  records.find((record) => record.id === id)?.name ?? '…';

export const stepName = (step: Step | undefined) => step?.name.trim() || t('flows:step.unnamed');

export function routeText(route: Route, { steps }: Graph, known: Bench['known']): string {
  if (route.to === 'step') return stepName(steps.find(({ id }) => id === route.stepId));
  if (route.to === 'user') return nameIn(known.user, route.userId);
  if (route.to !== 'queue') return t(`flows:route.${route.to}`);
  return route.queueId === null ? t('flows:route.sameQueue') : nameIn(known.queue, route.queueId);
}

export const fieldText = ({ field, name, value }: Extract<FlowEffect, { type: 'contact' }>) =>
  `${field === 'extra' ? name || '…' : t(`flows:contactFields.${field}`)} = ${value || '…'}`;

export function interactionText(interaction: Interaction, known: Bench['known']): string {
  switch (interaction.type) {
    case 'text':
      return interaction.text || '…';
    case 'media':
      return nameIn(known.files, interaction.fileId);
    case 'delay':
      return t('flows:step.waits', { seconds: interaction.seconds });
    case 'variable':
      return `${interaction.name || '…'} = ${interaction.value}`;
    case 'contact':
      return fieldText(interaction);
    case 'request':
      return `${interaction.method} ${interaction.url.replace(/^https?:\/\//, '') || '…'}`;
    default:
      return nameIn(known[interaction.type], interaction.recordId);
  }
}

/** "Any response" in a step that asks; elsewhere, simply what comes next. */
export function anyText({ question, conditions }: Step): string {
  const isAlone = conditions.every(({ type }) => type === 'any');
  if (question) return t(isAlone ? 'flows:conditions.any' : 'flows:conditions.anyOther');
  return t(isAlone ? 'flows:conditions.next' : 'flows:conditions.otherwise');
}

export function conditionText(condition: Condition, step: Step): string {
  switch (condition.type) {
    case 'hours':
      return t(condition.isOpen ? 'flows:conditions.open' : 'flows:conditions.closed');
    case 'option':
      return `${optionsIn(step).indexOf(condition) + 1}. ${condition.label || '…'}`;
    case 'variable': {
      const { variable, comparison, value } = condition;
      return `${variable || '…'} ${t(`flows:comparisons.${comparison}`)} ${takesValue(condition) ? value : ''}`;
    }
    case 'any':
      return anyText(step);
    default:
      return t(`flows:conditions.${condition.type}Short`, {
        words: condition.words.join(', ') || '…',
      });
  }
}

export const takesValue = ({ comparison }: Extract<Condition, { type: 'variable' }>) =>
  comparison !== 'exists' && comparison !== 'missing';
