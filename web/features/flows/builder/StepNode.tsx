import { useDidUpdate } from '@mantine/hooks';
import { IconAlertTriangle, IconHelpCircle, IconPlayerPlayFilled } from '@tabler/icons-react';
import { Handle, type Node, type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { t } from 'i18next';
import { memo } from 'react';
import type { Step } from '../../../../appliance/contract/flow-graph.ts';
import { blocksPublishing } from '../../../../appliance/contract/flow-problems.ts';
import type { Footprint } from '../../../../appliance/contract/flows.ts';
import type { Bench } from './context.ts';
import classes from './StepNode.module.css';
import {
  conditionText,
  interactionIcons,
  interactionText,
  routeIcons,
  routeText,
  stepName,
} from './wording.ts';

/** What a step shows on the canvas, as plain data, so that one which has not changed is not drawn again. */
export function viewOf(
  step: Step,
  { graph, known, problems }: Pick<Bench, 'graph' | 'known' | 'problems'>,
  trail: Footprint[],
) {
  const own = problems.filter(({ stepId }) => stepId === step.id);
  const isWrong = (id: string) => own.some(({ partId }) => partId === id);
  const [first] = own;
  const visits = trail.filter(({ stepId }) => stepId === step.id);
  return {
    name: stepName(step),
    isWelcome: step === graph.steps[0],
    visit: trail.at(-1)?.stepId === step.id ? 'current' : visits.length > 0 ? 'past' : undefined,
    problem: first && {
      text: t(`flows:problems.${first.code}`),
      more: own.length - 1,
      isBlocking: own.some(blocksPublishing),
    },
    lines: step.interactions.map((each) => ({
      id: each.id,
      type: each.type,
      text: interactionText(each, known),
      isWrong: isWrong(each.id),
    })),
    question: step.question && {
      ...step.question,
      text: step.question.text || t('flows:step.listens'),
    },
    outlets: step.conditions.map((each) => ({
      id: each.id,
      text: conditionText(each, step),
      to: each.route?.to,
      ending: each.route && each.route.to !== 'step' ? routeText(each.route, graph, known) : null,
      isWrong: isWrong(each.id),
      isTaken: visits.some(({ conditionId }) => conditionId === each.id),
    })),
  };
}

export type StepNodeType = Node<ReturnType<typeof viewOf>, 'step'>;

function StepCard({ id, data, selected }: NodeProps<StepNodeType>) {
  const { name, isWelcome, visit, problem, lines, question, outlets } = data;
  const measureHandles = useUpdateNodeInternals();
  const order = outlets.map((outlet) => outlet.id).join();
  useDidUpdate(() => measureHandles(id), [order]);

  return (
    <div className={classes.root} data-selected={selected || undefined} data-visit={visit}>
      <div className={classes.header}>
        <Handle
          type="target"
          position={Position.Left}
          className={classes.inlet}
          isConnectableStart={false}
        />
        <span className={classes.name}>{name}</span>
        {isWelcome && (
          <span className={classes.start}>
            <IconPlayerPlayFilled size={10} aria-hidden /> {t('flows:step.start')}
          </span>
        )}
      </div>
      {(lines.length > 0 || question) && (
        <div className={classes.lines}>
          {lines.map(({ id: key, type, text, isWrong }) => {
            const Picture = interactionIcons[type];
            return (
              <div
                key={key}
                className={classes.line}
                data-type={type}
                data-wrong={isWrong || undefined}
              >
                <Picture size={14} aria-hidden />
                <span>{text}</span>
              </div>
            );
          })}
          {question && (
            <div className={classes.line} data-type="question">
              <IconHelpCircle size={14} aria-hidden />
              <span>{question.text}</span>
              {question.saveAs && <code>{question.saveAs}</code>}
            </div>
          )}
        </div>
      )}
      {outlets.map((outlet) => {
        const Picture = routeIcons[outlet.to ?? 'step'];
        return (
          <div
            key={outlet.id}
            className={classes.outlet}
            data-wrong={outlet.isWrong || undefined}
            data-taken={outlet.isTaken || undefined}
          >
            <span className={classes.when}>{outlet.text}</span>
            {outlet.ending && (
              <span className={classes.ending} data-to={outlet.to}>
                <Picture size={12} aria-hidden />
                <span>{outlet.ending}</span>
              </span>
            )}
            <Handle
              id={outlet.id}
              type="source"
              position={Position.Right}
              className={classes.handle}
              data-to={outlet.to}
            />
          </div>
        );
      })}
      {problem && (
        <div className={classes.problem} data-blocking={problem.isBlocking || undefined}>
          <IconAlertTriangle size={14} aria-hidden />
          <span>{problem.text}</span>
          {problem.more > 0 && <b>+{problem.more}</b>}
        </div>
      )}
    </div>
  );
}

export const StepNode = memo(StepCard);
