import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flowLimits, type Graph } from '../../../../appliance/contract/flow-graph.ts';
import {
  type FlowEffect,
  type FlowExit,
  type FlowState,
  type Footprint,
  type Simulated,
  simulateFlow,
} from '../../../../appliance/contract/flows.ts';
import { timings } from '../../../../appliance/contract/limits.ts';
import { call } from '../../../api/client.ts';

export type Entry =
  | FlowEffect
  | { type: 'customer'; body: string }
  | { type: 'delay'; seconds: number }
  | { type: 'silence' }
  | ({ type: 'response' } & NonNullable<Simulated['response']>)
  | ({ type: 'exit' } & FlowExit);

interface Run {
  entries: Entry[];
  trail: Footprint[];
  state: FlowState | null;
  variables: FlowState['variables'];
}

const IDLE: Run = { entries: [], trail: [], state: null, variables: [] };
/** However long a delay is, it is only hinted at. */
const DELAY_SHOWN = 900;

function entriesOf(graph: Graph, { response, effects, state, exit }: Simulated): Entry[] {
  const entries: Entry[] = response
    ? [{ type: 'response', ...response }, ...effects]
    : [...effects];
  const last = graph.steps.find(({ id }) => id === state?.stepId)?.interactions[
    (state?.at ?? 0) - 1
  ];
  if (state?.awaits === 'delay' && last?.type === 'delay') entries.push(last);
  if (exit) entries.push({ type: 'exit', ...exit });
  return entries;
}

/** A conversation with the draft as it stands at each turn, run by the server's own engine. */
export function useSimulation(flowId: number, graph: Graph) {
  const [run, setRun] = useState(IDLE);
  const [isOpen, setOpen] = useState(true);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const latest = useRef(0);

  async function play(before: Run, said: Entry[], text?: string) {
    const turn = ++latest.current;
    const entries = [...before.entries, ...said];
    setRun({ ...before, entries });
    setBusy(true);
    setFailure(null);
    try {
      const reply = await call(simulateFlow, {
        params: { id: flowId },
        body: { graph, state: before.state, text, isOpen },
        timeout: timings.request + flowLimits.requestMs.max,
      });
      if (turn !== latest.current) return;
      setRun({
        entries: [...entries, ...entriesOf(graph, reply)],
        trail: [...before.trail, ...reply.trail],
        state: reply.state,
        variables: reply.variables,
      });
    } catch (error) {
      if (turn === latest.current) setFailure(error);
    } finally {
      if (turn === latest.current) setBusy(false);
    }
  }

  const goOn = useEffectEvent(() => void play(run, []));
  const { state } = run;
  useEffect(() => {
    if (!state || state.awaits === 'answer') return undefined;
    const timer = setTimeout(goOn, state.awaits === 'delay' ? DELAY_SHOWN : 0);
    return () => clearTimeout(timer);
  }, [state]);

  return {
    ...run,
    isOpen,
    setOpen,
    failure,
    isWorking: isBusy || (state !== null && state.awaits !== 'answer' && !failure),
    start: (text?: string) => play(IDLE, text ? [{ type: 'customer', body: text }] : [], text),
    answer: (text: string) => play(run, [{ type: 'customer', body: text }], text),
    staySilent: () => play(run, [{ type: 'silence' }]),
  };
}

export type Simulation = ReturnType<typeof useSimulation>;
