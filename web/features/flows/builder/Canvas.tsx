import { useComputedColorScheme } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { replaceEqualDeep } from '@tanstack/react-query';
import {
  Background,
  type Dimensions,
  type Edge,
  MarkerType,
  type OnConnectEnd,
  type OnNodesChange,
  ReactFlow,
  useReactFlow,
  type XYPosition,
} from '@xyflow/react';
import '@xyflow/react/base.css';
import {
  type KeyboardEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { Step } from '../../../../appliance/contract/flow-graph.ts';
import type { Footprint } from '../../../../appliance/contract/flows.ts';
import classes from './Canvas.module.css';
import { CanvasTools, FIT } from './CanvasTools.tsx';
import { useBench } from './context.ts';
import { patched } from './edits.ts';
import { StepNode, type StepNodeType, viewOf } from './StepNode.tsx';
import { Wire } from './Wire.tsx';
import { stepName } from './wording.ts';

const nodeTypes = { step: StepNode };
const edgeTypes = { default: Wire };

function edgesOf(steps: Step[], trail: Footprint[]): Edge[] {
  return steps.flatMap((step) =>
    step.conditions.flatMap(({ id, route }) => {
      if (route?.to !== 'step') return [];
      const isTaken = trail.some(
        ({ stepId, conditionId }) => stepId === step.id && conditionId === id,
      );
      const color = isTaken ? 'var(--flow-path)' : 'var(--app-control)';
      return {
        id: `${step.id} ${id}`,
        source: step.id,
        sourceHandle: id,
        target: route.stepId,
        className: isTaken ? classes.taken : undefined,
        markerEnd: {
          type: MarkerType.ArrowClosed,
          color,
          markerUnits: 'userSpaceOnUse',
          width: 24,
          height: 24,
        },
        selectable: false,
        // The side panel says the same, in words.
        domAttributes: { 'aria-hidden': true },
      };
    }),
  );
}

/** Keeps the identity of whatever has not changed, so that a key press redraws one step and not a hundred. */
function useSteady<Value>(value: Value): Value {
  const last = useRef(value);
  const steady = replaceEqualDeep(last.current, value);
  useEffect(() => {
    last.current = steady;
  });
  return steady;
}

interface Props {
  /** The simulator's path, while it is open. */
  trail?: Footprint[];
  onOpenStep: () => void;
}

export function Canvas({ trail, onOpenStep }: Props) {
  const { t } = useTranslation('flows');
  const bench = useBench();
  const { graph, known, problems, selected, editStep, show } = bench;
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const [sizes, setSizes] = useState<Record<string, Dimensions>>({});
  // A drag is one change, made when it ends.
  const [dragged, setDragged] = useState<{ id: string; position: XYPosition }>();

  const views = useMemo(
    () =>
      graph.steps.map((step) => ({
        step,
        data: viewOf(step, { graph, known, problems }, trail ?? []),
        ariaLabel: t('step.label', { name: stepName(step) }),
      })),
    [graph, known, problems, trail, t],
  );
  const edges = useSteady(edgesOf(graph.steps, trail ?? []));
  const nodes = useSteady(
    views.map(({ step, ...view }): StepNodeType => ({
      id: step.id,
      type: 'step',
      position: dragged?.id === step.id ? dragged.position : step.position,
      measured: sizes[step.id],
      selected: !trail && step === selected,
      ...view,
    })),
  );

  const onNodesChange: OnNodesChange<StepNodeType> = (changes) => {
    for (const change of changes) {
      if (change.type === 'select' && change.selected) show(change.id);
      if (change.type === 'dimensions' && change.dimensions) {
        const { id, dimensions } = change;
        setSizes((before) => ({ ...before, [id]: dimensions }));
      }
      if (change.type === 'position' && change.position) {
        const position = { x: Math.round(change.position.x), y: Math.round(change.position.y) };
        setDragged(change.dragging ? { id: change.id, position } : undefined);
        if (!change.dragging) editStep(change.id, (step) => ({ ...step, position }), 'position');
      }
    }
  };

  /** Dropped anywhere on a step, the line leads to it. Dropped on the canvas, it makes one. */
  const onConnectEnd: OnConnectEnd = (event, { fromHandle, toNode }) => {
    const point = 'changedTouches' in event ? event.changedTouches[0] : event;
    if (!fromHandle?.id || !point) return;
    const from = { stepId: fromHandle.nodeId, conditionId: fromHandle.id };
    const under = document.elementFromPoint(point.clientX, point.clientY);
    const stepId = toNode?.id ?? under?.closest('.react-flow__node')?.getAttribute('data-id');
    if (stepId === from.stepId) return;
    if (stepId) {
      const route = { to: 'step', stepId } as const;
      editStep(from.stepId, (step) => ({
        ...step,
        conditions: patched(step.conditions, from.conditionId, { route }),
      }));
    } else if (under?.closest('.react-flow__pane')) {
      const { x, y } = flow.screenToFlowPosition({ x: point.clientX, y: point.clientY });
      bench.addStep('message', { from, at: { x: Math.round(x), y: Math.round(y) - 20 } });
    }
  };

  // A new handler would redraw every step and line.
  const onNodeClick = useCallback((_event: unknown, { id }: StepNodeType) => show(id), [show]);
  const onEdgeClick = useCallback((_event: unknown, { source }: Edge) => show(source), [show]);

  function onKeyDown({ key, target }: KeyboardEvent) {
    const id = target instanceof HTMLElement && target.dataset['id'];
    if (!id) return;
    if (key === 'Enter' && id === selected.id && !trail) onOpenStep();
    if (key === 'Delete' || key === 'Backspace') bench.removeStep(id);
  }

  const spoken = useMemo(
    () => ({
      'node.a11yDescription.default': t('builder.keys'),
      'node.a11yDescription.keyboardDisabled': t('builder.keys'),
      'node.a11yDescription.ariaLiveMessage': () => t('builder.moved'),
    }),
    [t],
  );

  const watchedId = trail ? trail.at(-1)?.stepId : selected.id;
  const isMeasured = watchedId !== undefined && watchedId in sizes;
  const bringIntoView = useEffectEvent(() => {
    const step = graph.steps.find(({ id }) => id === watchedId);
    const size = step && sizes[step.id];
    const view = frame.current?.getBoundingClientRect();
    if (!step || !size || !view || dragged) return;
    const { x, y } = flow.flowToScreenPosition(step.position);
    const zoom = flow.getZoom();
    const overhang = (start: number, length: number, from: number, to: number) =>
      start < from
        ? start - from - 56
        : start + length > to
          ? Math.min(start + length - to + 32, start - from)
          : 0;
    const [dx, dy] = [
      overhang(x, size.width * zoom, view.left, view.right),
      overhang(y, size.height * zoom, view.top, view.bottom),
    ];
    const now = flow.getViewport();
    if (dx || dy) void flow.setViewport({ x: now.x - dx, y: now.y - dy, zoom }, { duration: 250 });
  });
  const isSimulating = Boolean(trail);
  useDidUpdate(() => {
    if (isSimulating) void flow.fitView(FIT);
  }, [isSimulating]);
  useEffect(() => {
    // After the first fit of the view, which waits for the same measurements.
    const timer = setTimeout(bringIntoView, 120);
    return () => clearTimeout(timer);
  }, [watchedId, isMeasured]);

  return (
    <ReactFlow
      ref={frame}
      className={`${classes.root} ${useComputedColorScheme()}`}
      aria-label={t('builder.canvas')}
      nodes={nodes}
      edges={edges}
      nodeTypes={nodeTypes}
      edgeTypes={edgeTypes}
      onNodesChange={onNodesChange}
      onNodeClick={onNodeClick}
      onEdgeClick={onEdgeClick}
      onConnectEnd={onConnectEnd}
      onKeyDown={onKeyDown}
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      connectOnClick={false}
      edgesFocusable={false}
      minZoom={0.2}
      maxZoom={1.5}
      fitView
      fitViewOptions={FIT}
      ariaLabelConfig={spoken}
    >
      <Background gap={20} size={2} />
      <CanvasTools />
    </ReactFlow>
  );
}
