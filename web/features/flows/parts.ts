import type {
  Condition,
  Interaction,
  Route,
  Step,
} from '../../../appliance/contract/flow-graph.ts';
import { randomToken } from '../../api/random-token.ts';

export const newId = () => randomToken().slice(0, 10);

export function newInteraction(type: Interaction['type']): Interaction {
  const id = newId();
  switch (type) {
    case 'text':
      return { id, type, text: '' };
    case 'media':
      return { id, type, fileId: null, text: '' };
    case 'delay':
      return { id, type, seconds: 3 };
    case 'variable':
      return { id, type, name: '', value: '' };
    case 'contact':
      return { id, type, field: 'name', name: '', value: '' };
    case 'request':
      return {
        id,
        type,
        method: 'GET',
        url: '',
        params: [],
        headers: [],
        body: '',
        timeoutMs: 10_000,
        saves: [],
        onFailure: 'person',
      };
    default:
      return { id, type, recordId: null };
  }
}

export function newCondition(type: Condition['type'], route: Route | null = null): Condition {
  const base = { id: newId(), route };
  switch (type) {
    case 'hours':
      return { ...base, type, isOpen: false };
    case 'option':
      return { ...base, type, label: '' };
    case 'variable':
      return { ...base, type, variable: '', comparison: 'equals', value: '' };
    case 'any':
      return { ...base, type };
    default:
      return { ...base, type, words: [] };
  }
}

export const newQuestion = (text = '', saveAs = '') => ({ text, hasButtons: true, saveAs });

export const stepKinds = ['message', 'menu', 'question'] as const;
export type StepKind = (typeof stepKinds)[number];

export const newStep = (kind: StepKind, name: string, position: Step['position']): Step => ({
  id: newId(),
  name,
  position,
  interactions: kind === 'message' ? [newInteraction('text')] : [],
  question: kind === 'message' ? null : newQuestion(),
  conditions:
    kind === 'menu' ? [newCondition('option'), newCondition('option')] : [newCondition('any')],
});

/** From one column of steps to the next. */
export const COLUMN = 360;
