import type { Condition, Graph, Step } from '../../../../appliance/contract/flow-graph.ts';
import { COLUMN, newCondition, newQuestion } from '../parts.ts';

// Each gives a new graph or step, and shares what it leaves alone.

export const withStep = (graph: Graph, id: string, change: (step: Step) => Step): Graph => ({
  ...graph,
  steps: graph.steps.map((step) => (step.id === id ? change(step) : step)),
});

export const withoutStep = (graph: Graph, id: string): Graph => ({
  ...graph,
  steps: graph.steps
    .filter((step) => step.id !== id)
    .map((step) => ({
      ...step,
      conditions: step.conditions.map((each) =>
        each.route?.to === 'step' && each.route.stepId === id ? { ...each, route: null } : each,
      ),
    })),
});

export const patched = <Item extends { id: string }>(
  items: Item[],
  id: string,
  changes: Partial<Item>,
) => items.map((item) => (item.id === id ? { ...item, ...changes } : item));

export const swapped = <Item>(items: Item[], one: Item, other: Item) =>
  items.map((item) => (item === one ? other : item === other ? one : item));

/** The order that conditions must keep: business hours first, and "any response" last. */
export const rankOf = ({ type }: Condition) =>
  ({ hours: 0, option: 1, exact: 2, contains: 2, variable: 2, any: 3 })[type];

export function withCondition(step: Step, added: Condition): Step {
  // Beside a menu, an "any response" that leads nowhere would only be one more thing to mend.
  const kept = step.conditions.filter(
    ({ type, route }) => added.type !== 'option' || type !== 'any' || route,
  );
  return { ...step, conditions: [...kept, added].sort((a, b) => rankOf(a) - rankOf(b)) };
}

export function asking(step: Step): Step {
  const interactions = step.interactions.filter((each) => each.type !== 'text' || each.text);
  return { ...step, interactions, question: newQuestion() };
}

/** `otherwise` is the way on, if the step is left without one. */
export function notAsking(step: Step, otherwise = newCondition('any')): Step {
  const conditions = step.conditions.filter(({ type }) =>
    ['hours', 'variable', 'any'].includes(type),
  );
  if (conditions.at(-1)?.type !== 'any') conditions.push(otherwise);
  return { ...step, question: null, conditions };
}

const heightOf = ({ interactions, question, conditions }: Step) =>
  70 + 48 * (interactions.length + Number(Boolean(question))) + 34 * conditions.length;

/** In the next column, under whatever is already there. */
export function placeBeside({ steps }: Graph, { position }: Step): Step['position'] {
  const x = position.x + COLUMN;
  const column = steps
    .filter((step) => Math.abs(step.position.x - x) < COLUMN * 0.8)
    .sort((a, b) => a.position.y - b.position.y);
  let { y } = position;
  for (const step of column) {
    const top = step.position.y;
    if (top < y + 200) y = Math.max(y, top + heightOf(step) + 20);
  }
  return { x, y };
}
