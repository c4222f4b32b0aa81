import { createContext, use } from 'react';
import type { Graph, Step } from '../../../../appliance/contract/flow-graph.ts';
import type { Problem } from '../../../../appliance/contract/flow-problems.ts';
import type { FlowChoices, FlowFile } from '../../../../appliance/contract/flows.ts';
import type { StepKind } from '../parts.ts';

/** One of a step's ways out. */
export interface Outlet {
  stepId: string;
  conditionId: string;
}

export interface Bench {
  flowId: number;
  graph: Graph;
  known: FlowChoices & { files: FlowFile[] };
  problems: Problem[];
  selected: Step;
  /** Changes that name the same `field` in quick succession are undone together. */
  edit: (change: (graph: Graph) => Graph, field?: string) => void;
  editStep: (id: string, change: (step: Step) => Step, field?: string) => void;
  /** Opens a step in the side panel or, with null, the flow's rules. */
  show: (stepId: string | null) => void;
  addStep: (content: StepKind | Step, place?: { from?: Outlet; at?: Step['position'] }) => void;
  removeStep: (id: string) => void;
  /** Reads again what the flow can name, which uploads, publishing and colleagues all change. */
  recheck: () => Promise<void>;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = use(BenchContext);
  if (!bench) throw new Error('Only for the parts of the builder');
  return bench;
}
