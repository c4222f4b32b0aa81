import {
  flowLimits,
  optionsIn,
  STATUS_VARIABLE,
  type Condition,
  type Graph,
  type HttpRequest,
  type Interaction,
  type Step,
} from '../../contract/flow-graph.ts';
import type { FlowEffect, FlowExit, FlowState, Footprint } from '../../contract/flows.ts';
import { limits } from '../../contract/limits.ts';
import { renderVariables } from '../../desk/messages/variables.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { hasKeyword } from '../bots/keywords.ts';
import { conditionMet, namesAnswer } from './conditions.ts';
import { readField } from './contact-fields.ts';
import { valueAt, valuesIn, type Values } from './values.ts';

/** All that the engine knows of the world. */
export interface Facts {
  now: number;
  /** Within business hours. */
  isOpen: boolean;
  /** The contact's and the ticket's variables. */
  values: Values;
}

export interface Input {
  /** What the customer has written since the last turn. */
  heard: string[];
  /** To the request that the state awaits. Its status is 0 if nothing came. */
  response?: { status: number; body: string };
}

/** Has a `state`, which always says until when it waits, or else an `exit`. */
export interface Progress {
  effects: FlowEffect[];
  trail: Footprint[];
  variables: FlowState['variables'];
  state: FlowState | null;
  exit: FlowExit | null;
}

type Halt = Pick<Progress, 'state' | 'exit'>;

/** The request that the caller must make before the next turn, if any. */
export function requestAwaited({ steps }: Graph, state: FlowState | null): HttpRequest | undefined {
  if (state?.awaits !== 'response') return undefined;
  const last = steps.find(({ id }) => id === state.stepId)?.interactions[state.at - 1];
  return last?.type === 'request' ? last : undefined;
}

/** One turn's walk through the steps, up to the next wait or the way out. */
class Walk {
  readonly effects: FlowEffect[] = [];
  readonly trail: Footprint[] = [];
  readonly variables: Map<string, string>;
  private misses: number;
  private hops: number;

  constructor(
    private readonly graph: Graph,
    private readonly facts: Facts,
    state: FlowState | null,
  ) {
    this.variables = new Map(state?.variables);
    this.misses = state?.misses ?? 0;
    this.hops = state?.hops ?? 0;
  }

  private get values(): Values {
    return valuesIn(this.graph, this.variables, this.facts.values);
  }

  enter(stepId: string | undefined): Halt {
    const step = this.graph.steps.find(({ id }) => id === stepId);
    if (!step || ++this.hops > flowLimits.stepsInARow) return this.toPerson('failure');
    this.misses = 0;
    this.trail.push({ stepId: step.id });
    return this.perform(step, 0);
  }

  resume(state: FlowState, { heard, response }: Input): Halt {
    const step = this.graph.steps.find(({ id }) => id === state.stepId);
    if (!step) return this.toPerson('failure');
    const isAsking = state.awaits === 'answer';
    const naming = (text: string) =>
      isAsking ? step.conditions.find((each) => namesAnswer(each, step, text)) : undefined;

    if (heard.some((text) => this.callsPerson(text, naming(text)))) return this.toPerson('asked');
    if (isAsking && heard.length > 0)
      return this.takeAnswer(step, heard.find(naming) ?? heard.join('\n'));
    if (state.awaits === 'response') return this.takeResponse(step, state, response);
    if (this.facts.now < state.until) return { state, exit: null };
    if (!isAsking) return this.perform(step, state.at);
    this.say(this.graph.rules.silenceMessage);
    return { state: null, exit: { route: this.graph.rules.silenceRoute, cause: 'silence' } };
  }

  /** A condition that has the word itself, such as "Talk to an agent", leads where it was drawn to. */
  private callsPerson(text: string, named: Condition | undefined): boolean {
    const hasWord = (said: string) =>
      this.graph.rules.personWords.some((word) => hasKeyword(said, word));
    return hasWord(text) && (named?.type === 'contains' ? !named.words.some(hasWord) : !named);
  }

  private perform(step: Step, from: number): Halt {
    for (const [at, interaction] of step.interactions.entries()) {
      if (at < from) continue;
      if (interaction.type === 'request') return this.wait(step, at + 1, 'response', 0);
      if (interaction.type === 'delay')
        return this.wait(step, at + 1, 'delay', interaction.seconds * SECOND);
      this.act(interaction);
    }
    const byHours = step.conditions.find(
      (each) =>
        each.type === 'hours' && each.isOpen === this.facts.isOpen && each.route?.to !== 'stay',
    );
    if (byHours) return this.follow(step, byHours);
    if (step.question) return this.ask(step);
    return this.follow(step, conditionMet(step, '', this.values));
  }

  private act(interaction: Exclude<Interaction, { type: 'request' | 'delay' }>): void {
    if (interaction.type === 'text') this.say(interaction.text);
    else if (interaction.type === 'media')
      this.say(interaction.text, { fileId: interaction.fileId ?? undefined });
    else if (interaction.type === 'variable')
      this.set(interaction.name, renderVariables(interaction.value, this.values));
    else if (interaction.type === 'contact') this.write(interaction);
    else if (interaction.recordId !== null)
      this.effects.push({ type: interaction.type, recordId: interaction.recordId });
  }

  /** An empty or unfit value leaves the field as it is. Later texts see the new one at once. */
  private write({ field, name, value: written }: Extract<Interaction, { type: 'contact' }>): void {
    const value = readField[field](renderVariables(written, this.values).trim());
    if (!value) return;
    this.effects.push({ type: 'contact', field, name, value });
    this.set(field === 'extra' ? name : field, value);
    if (field === 'name') this.set('firstName', value.split(' ')[0] ?? '');
  }

  private ask(step: Step): Halt {
    const { text = '', hasButtons } = step.question ?? {};
    const labels = optionsIn(step).map(({ label }) => label.trim());
    const { min, max } = limits.buttons;
    if (hasButtons && labels.length >= min && labels.length <= max && labels.every(Boolean))
      this.say(text, { buttons: labels });
    else this.say(`${text}\n\n${labels.map((label, at) => `${at + 1}. ${label}`).join('\n')}`);
    return this.listen(step);
  }

  private takeAnswer(step: Step, answer: string): Halt {
    this.hops = 0;
    const saveAs = step.question?.saveAs ?? '';
    const option = optionsIn(step).find((each) => namesAnswer(each, step, answer));
    this.set(saveAs, option?.label ?? answer);
    const condition = conditionMet(step, answer, this.values);
    if (condition) return this.follow(step, condition);
    if (++this.misses > this.graph.rules.retries) return this.toPerson('retries');
    this.say(this.graph.rules.retryMessage);
    return this.ask(step);
  }

  private takeResponse(step: Step, state: FlowState, response: Input['response']): Halt {
    const request = requestAwaited(this.graph, state);
    if (!request) return this.toPerson('failure');
    const { status = 0, body = '' } = response ?? {};
    const isOk = status >= 200 && status < 300;
    if (!isOk && request.onFailure === 'person') return this.toPerson('failure');
    this.set(STATUS_VARIABLE, String(status));
    for (const { name, value } of request.saves) this.set(name, isOk ? valueAt(body, value) : '');
    return this.perform(step, state.at);
  }

  private follow(step: Step, condition: Condition | undefined): Halt {
    if (!condition?.route) return this.toPerson('failure');
    const { route } = condition;
    this.trail.push({ stepId: step.id, conditionId: condition.id });
    if (route.to === 'step') return this.enter(route.stepId);
    if (route.to !== 'stay') return { state: null, exit: { route, cause: 'route' } };
    return step.question ? this.listen(step) : this.toPerson('failure');
  }

  private toPerson(cause: FlowExit['cause']): Halt {
    this.say(this.graph.rules.personMessage);
    return { state: null, exit: { route: this.graph.rules.person, cause } };
  }

  private listen(step: Step): Halt {
    const patience = this.graph.rules.silenceMinutes * MINUTE;
    return this.wait(step, step.interactions.length, 'answer', patience);
  }

  private wait({ id }: Step, at: number, awaits: FlowState['awaits'], span: number): Halt {
    const { misses, hops } = this;
    const until = this.facts.now + span;
    const variables = [...this.variables];
    return { state: { stepId: id, at, awaits, until, misses, hops, variables }, exit: null };
  }

  private say(text: string, more: { buttons?: string[]; fileId?: number } = {}): void {
    const filled = renderVariables(text, this.values)
      .slice(0, limits.messageLength)
      .toWellFormed()
      .trim();
    // Buttons go under a text, which an empty variable may have left blank.
    const body = filled || (more.buttons ? '…' : '');
    if (body || more.fileId) this.effects.push({ type: 'say', body, ...more });
  }

  private set(written: string, value: string): void {
    const name = written.trim().toLowerCase();
    if (name && (this.variables.has(name) || this.variables.size < flowLimits.variables))
      this.variables.set(name, value.trim().slice(0, flowLimits.valueLength).toWellFormed());
  }
}

/**
 * Runs one turn. It touches nothing, and takes any graph: where a flow is broken, the ticket goes to
 * a person. A null `state` starts at the welcome step.
 */
export function advance(
  graph: Graph,
  state: FlowState | null,
  input: Input,
  facts: Facts,
): Progress {
  const walk = new Walk(graph, facts, state);
  const halt = state ? walk.resume(state, input) : walk.enter(graph.steps[0]?.id);
  return { effects: walk.effects, trail: walk.trail, variables: [...walk.variables], ...halt };
}
