import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { flowLimits, type Step } from '../../../../appliance/contract/flow-graph.ts';
import { problemsOf } from '../../../../appliance/contract/flow-problems.ts';
import { type FlowChoices, type FlowDraft, getFlow } from '../../../../appliance/contract/flows.ts';
import { call } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { notifyWarning } from '../../../ui/notify.ts';
import { newId, newStep } from '../parts.ts';
import type { Bench } from './context.ts';
import { patched, placeBeside, withoutStep, withStep } from './edits.ts';
import { useHistory } from './use-history.ts';

export const panels = ['step', 'rules', 'simulator'] as const;
export type PanelName = (typeof panels)[number];

/** The draft being edited, and all that the builder's parts can do to it. */
export function useWorkbench(opened: FlowDraft, choices: FlowChoices) {
  const { t } = useTranslation('flows');
  const { graph, edit, undo, redo } = useHistory(opened.graph);
  const [{ files, isOnInstagram }, setSaved] = useState(opened);
  const [selectedId, select] = useState<string>();
  const [panel, setPanel] = useState<PanelName>('step');
  const known = useMemo(
    () => ({ ...choices, files, isOnInstagram }),
    [choices, files, isOnInstagram],
  );
  const problems = useMemo(() => problemsOf(graph, known), [graph, known]);
  const selected = graph.steps.find(({ id }) => id === selectedId) ?? (graph.steps[0] as Step);

  const show = useCallback((stepId: string | null) => {
    if (stepId) select(stepId);
    setPanel(stepId ? 'step' : 'rules');
  }, []);

  function freeName(): string {
    for (let number = graph.steps.length + 1; ; number++) {
      const name = t('step.numbered', { number });
      if (!graph.steps.some((step) => step.name === name)) return name;
    }
  }

  const bench: Bench = {
    flowId: opened.id,
    graph,
    known,
    problems,
    selected,
    edit,
    editStep: (id, change, field) =>
      edit((before) => withStep(before, id, change), field && `${id} ${field}`),
    show,
    addStep(content, { from, at } = {}) {
      if (graph.steps.length >= flowLimits.steps)
        return notifyWarning(t('step.tooMany', { limit: flowLimits.steps }));
      const position = at ?? placeBeside(graph, selected);
      const step =
        typeof content === 'string'
          ? newStep(content, freeName(), position)
          : { ...content, id: newId(), name: freeName(), position };
      const route = { to: 'step', stepId: step.id } as const;
      edit((before) => {
        const grown = { ...before, steps: [...before.steps, step] };
        if (!from) return grown;
        return withStep(grown, from.stepId, (source) => ({
          ...source,
          conditions: patched(source.conditions, from.conditionId, { route }),
        }));
      });
      show(step.id);
    },
    removeStep(id) {
      if (id !== graph.steps[0]?.id) edit((before) => withoutStep(before, id));
    },
    async recheck() {
      const [draft] = await Promise.all([
        call(getFlow, { params: { id: opened.id } }),
        refresh('flowChoices'),
      ]);
      setSaved(draft);
    },
  };
  return { bench, undo, redo, panel, setPanel };
}
