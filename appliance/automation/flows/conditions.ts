import {
  optionsIn,
  type Comparison,
  type Condition,
  type Step,
} from '../../contract/flow-graph.ts';
import { isExactly, mentions, plainWords } from '../../contract/flow-words.ts';
import { foldLine } from '../../contract/folding.ts';
import { numberIn, valueNamed, type Values } from './values.ts';

const COMPARE: Record<Comparison, (value: string, other: string) => boolean> = {
  exists: (value) => value !== '',
  missing: (value) => value === '',
  equals: (value, other) => value === other,
  equalsVariable: (value, other) => value === other,
  differs: (value, other) => value !== other,
  contains: (value, other) => value.includes(other),
  lacks: (value, other) => !value.includes(other),
  greater: (value, other) => numberIn(value) > numberIn(other),
  less: (value, other) => numberIn(value) < numberIn(other),
};

/** People leave out the emoji of a label that they type. */
const withoutPictures = (text: string) => text.replace(/\p{So}/gu, '');

function optionChosen(step: Step, answer: string): Condition | undefined {
  const options = optionsIn(step);
  const [, number] = /^(?:(?:opcao|opcion|option) )?(\d+)$/.exec(plainWords(answer)) ?? [];
  // A label comes before a position, since labels may be numbers too.
  return (
    options.find(({ label }) => isExactly(answer, label)) ??
    options.find(({ label }) => isExactly(withoutPictures(answer), withoutPictures(label))) ??
    options[Number(number) - 1]
  );
}

/** Whether the condition names this very answer, rather than taking whatever comes. */
export function namesAnswer(condition: Condition, step: Step, answer: string): boolean {
  if (condition.type === 'option') return optionChosen(step, answer) === condition;
  if (condition.type !== 'exact' && condition.type !== 'contains') return false;
  const matches = condition.type === 'exact' ? isExactly : mentions;
  return condition.words.some((words) => matches(answer, words));
}

/** The first that holds. Business hours are looked at earlier, before the question. */
export function conditionMet(step: Step, answer: string, values: Values): Condition | undefined {
  return step.conditions.find((condition) => {
    if (condition.type !== 'variable')
      return condition.type === 'any' || namesAnswer(condition, step, answer);
    const { variable, comparison, value } = condition;
    const other = comparison === 'equalsVariable' ? valueNamed(values, value) : value;
    return COMPARE[comparison](foldLine(valueNamed(values, variable)), foldLine(other));
  });
}
