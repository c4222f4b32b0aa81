import type { TFunction } from 'i18next';
import type { Named } from '../../../appliance/contract/fields.ts';
import type {
  Condition,
  Graph,
  Interaction,
  Route,
  Step,
} from '../../../appliance/contract/flow-graph.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { COLUMN, newCondition, newId, newInteraction, newQuestion, newStep } from './parts.ts';

export const templateNames = ['menu', 'hours', 'lead', 'lookup', 'blank'] as const;
export type TemplateName = (typeof templateNames)[number];

const PERSON = { to: 'queue', queueId: null } as const;
/** They pass through the translation untouched, for the flow to fill. */
const KEPT = {
  greeting: '{{greeting}}',
  nome: '{{nome}}',
  pedido: '{{pedido}}',
  status: '{{status}}',
};

const say = (text: string): Interaction => ({ id: newId(), type: 'text', text });
const go = (stepId: string): Route => ({ to: 'step', stepId });
const next = (route: Route) => [newCondition('any', route)];
const option = (label: string, route: Route): Condition => ({
  id: newId(),
  type: 'option',
  label: label.slice(0, limits.buttons.length),
  route,
});

const step = (
  id: string,
  name: string,
  [column, y]: [number, number],
  parts: Partial<Step>,
): Step => ({
  id,
  name,
  position: { x: column * COLUMN, y },
  interactions: [],
  question: null,
  conditions: [],
  ...parts,
});

function stepsOf(template: TemplateName, t: TFunction<'flows'>, queues: Named[]): Step[] {
  const hello = [say(t('sample.hello', KEPT))];
  const welcome = (parts: Partial<Step>) => step('welcome', t('sample.welcome'), [0, 0], parts);
  const departments =
    queues.length > 0
      ? queues
          .slice(0, limits.buttons.max - 1)
          .map(({ id, name }) => option(name, { to: 'queue', queueId: id }))
      : [option(t('sample.agent'), PERSON)];
  const menu = {
    question: newQuestion(t('sample.choose')),
    conditions: [...departments, option(t('sample.address'), go('address'))],
  };
  const address = (place: [number, number], back: string) =>
    step('address', t('sample.address'), place, {
      interactions: [say(t('sample.addressText'))],
      question: newQuestion(t('sample.more')),
      conditions: [option(t('sample.back'), go(back)), option(t('sample.finish'), { to: 'close' })],
    });

  switch (template) {
    case 'blank':
      return [{ ...newStep('menu', t('sample.welcome'), { x: 0, y: 0 }), interactions: hello }];
    case 'menu':
      return [
        welcome({ interactions: hello, conditions: next(go('menu')) }),
        step('menu', t('sample.menu'), [0, 210], menu),
        address([1, 250], 'menu'),
      ];
    case 'hours':
      return [
        welcome({
          interactions: hello,
          conditions: [
            { id: newId(), type: 'hours', isOpen: false, route: go('closed') },
            ...next(go('menu')),
          ],
        }),
        step('closed', t('sample.closed'), [1, -40], {
          question: newQuestion(t('sample.closedText')),
          conditions: next(go('noted')),
        }),
        step('noted', t('sample.noted'), [2, -40], {
          interactions: [say(t('sample.notedText'))],
          conditions: next(PERSON),
        }),
        step('menu', t('sample.menu'), [1, 180], menu),
        address([2, 220], 'menu'),
      ];
    case 'lead':
      return [
        welcome({
          interactions: hello,
          question: newQuestion(t('sample.askName'), 'nome'),
          conditions: next(go('need')),
        }),
        step('need', t('sample.need'), [1, 60], {
          question: newQuestion(t('sample.askNeed', KEPT)),
          conditions: next(go('thanks')),
        }),
        step('thanks', t('sample.thanks'), [2, 120], {
          interactions: [say(t('sample.thanksText', KEPT))],
          conditions: next(PERSON),
        }),
      ];
    case 'lookup':
      return [
        welcome({
          interactions: hello,
          question: newQuestion(t('sample.askOrder'), 'pedido'),
          conditions: next(go('lookup')),
        }),
        step('lookup', t('sample.lookup'), [1, 40], {
          interactions: [
            Object.assign(newInteraction('request'), {
              params: [{ name: 'pedido', value: KEPT.pedido }],
              saves: [{ name: 'status', value: 'status' }],
            }),
          ],
          conditions: [
            {
              id: newId(),
              type: 'variable',
              variable: 'status',
              comparison: 'exists',
              value: '',
              route: go('found'),
            },
            ...next(PERSON),
          ],
        }),
        step('found', t('sample.found'), [2, 80], {
          interactions: [say(t('sample.foundText', KEPT))],
          question: newQuestion(t('sample.more')),
          conditions: [
            option(t('sample.agent'), PERSON),
            option(t('sample.finish'), { to: 'close' }),
          ],
        }),
      ];
  }
}

/** A flow to start from, in the user's language and with the company's own queues. */
export const graphFrom = (
  template: TemplateName,
  t: TFunction<'flows'>,
  queues: Named[],
): Graph => ({
  steps: stepsOf(template, t, queues),
  rules: {
    person: PERSON,
    personWords: t('sample.personWords').split(', '),
    personMessage: t('sample.personMessage'),
    retries: 2,
    retryMessage: t('sample.retry'),
    silenceMinutes: 30,
    silenceMessage: t('sample.silence'),
    silenceRoute: PERSON,
    distribution: 'none',
  },
});
