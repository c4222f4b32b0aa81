import { isJsonBody } from './flow-body.ts';
import {
  fileIdsIn,
  flowLimits,
  optionsIn,
  type Condition,
  type Graph,
  type HttpRequest,
  type Interaction,
  type Route,
  type Step,
} from './flow-graph.ts';
import { isSafeUrl } from './flow-url.ts';
import { plainWords } from './flow-words.ts';
import type { FlowChoices, FlowFile } from './flows.ts';
import { limits } from './limits.ts';

export const problemTexts = {
  emptyText: 'A message has no text',
  noFile: 'A file is missing',
  notForInstagram: 'On Instagram, a file must be an image of up to 8 MB',
  filesTooLarge: 'The files are larger than 50 MB together',
  noRecord: 'A queue, user, tag, lane or follow-up is not chosen, or is gone',
  badVariable: 'A variable needs a name of letters and digits, without spaces or accents',
  badUrl: 'The address must start with http:// or https://, with no variable in its host',
  badHeader: 'A header needs a valid name',
  badBody: 'The body must be JSON, with each variable inside a string or in place of a value',
  emptyField: 'A contact field needs a name and a value',
  noQuestion: 'A menu needs a question',
  emptyOption: 'An option has no label',
  repeatedOption: 'Two options have the same label',
  tooManyOptions: 'A menu of buttons takes ten options at most',
  noWords: 'A condition has no words',
  needsAnswer: 'A condition needs an answer, and the step does not wait for one',
  hoursOutsideWelcome: 'Business hours can be checked only in the welcome step',
  hoursNotFirst: 'Business hours must be the first conditions',
  anyNotLast: '"Any response" must be the last condition',
  noRoute: 'A condition leads nowhere',
  noExit: 'The step has no way on',
  loop: 'The step comes back to itself without waiting for the customer',
  noPersonWords: 'The flow needs a word that calls a person',
  unreachable: 'Nothing leads to the step',
} as const;
export type ProblemCode = keyof typeof problemTexts;

export interface Problem {
  code: ProblemCode;
  /** Null for the flow's rules. */
  stepId: string | null;
  /** The interaction or condition, `question`, or the name of a rule. */
  partId?: string;
}

export interface Known extends FlowChoices {
  files: Pick<FlowFile, 'id' | 'size' | 'mimeType'>[];
  isOnInstagram?: boolean;
}

export const suitsInstagram = ({ mimeType, size }: Known['files'][number]) =>
  mimeType.startsWith('image/') && size <= flowLimits.instagramImageBytes;

/** A step that nothing leads to harms nobody, and may be a part kept for later. */
export const blocksPublishing = ({ code }: Problem) => code !== 'unreachable';

type Found = ProblemCode | false;

const has = (records: { id: number }[], id: number | null) =>
  records.some((record) => record.id === id);

const isVariableName = (name: string) => /^[a-z]\w*$/i.test(name);

export const hasBody = ({ method, body }: HttpRequest) => method !== 'GET' && body.trim() !== '';

function inInteraction(interaction: Interaction, known: Known): Found[] {
  switch (interaction.type) {
    case 'text':
      return [!interaction.text.trim() && 'emptyText'];
    case 'media': {
      const file = known.files.find(({ id }) => id === interaction.fileId);
      if (!file) return ['noFile'];
      return [known.isOnInstagram === true && !suitsInstagram(file) && 'notForInstagram'];
    }
    case 'delay':
      return [];
    case 'variable':
      return [!isVariableName(interaction.name) && 'badVariable'];
    case 'contact': {
      const isUnnamed = interaction.field === 'extra' && !interaction.name.trim();
      return [(isUnnamed || !interaction.value.trim()) && 'emptyField'];
    }
    case 'request':
      return [
        !isSafeUrl(interaction.url) && 'badUrl',
        interaction.headers.some(({ name }) => !/^[\w-]+$/.test(name.trim())) && 'badHeader',
        hasBody(interaction) && !isJsonBody(interaction.body) && 'badBody',
        interaction.saves.some(({ name }) => !isVariableName(name)) && 'badVariable',
      ];
    default:
      return [!has(known[interaction.type], interaction.recordId) && 'noRecord'];
  }
}

function inRoute(route: Route | null, { steps }: Graph, known: Known): Found {
  if (!route || (route.to === 'step' && !steps.some(({ id }) => id === route.stepId)))
    return 'noRoute';
  if (route.to === 'user') return !has(known.user, route.userId) && 'noRecord';
  if (route.to !== 'queue' || route.queueId === null) return false;
  return !has(known.queue, route.queueId) && 'noRecord';
}

const hasWords = (words: string[]) => words.some(plainWords);

function inCondition(condition: Condition, step: Step, isWelcome: boolean): Found[] {
  const earlier = step.conditions.slice(0, step.conditions.indexOf(condition));
  const unanswered = !step.question && 'needsAnswer';
  switch (condition.type) {
    case 'hours':
      return [
        !isWelcome && 'hoursOutsideWelcome',
        earlier.some(({ type }) => type !== 'hours') && 'hoursNotFirst',
      ];
    case 'option': {
      const label = plainWords(condition.label);
      const isRepeated = earlier.some(
        (other) => other.type === 'option' && plainWords(other.label) === label,
      );
      return [unanswered, label ? isRepeated && 'repeatedOption' : 'emptyOption'];
    }
    case 'variable':
      return [
        (!condition.variable.trim() ||
          (condition.comparison === 'equalsVariable' && !condition.value.trim())) &&
          'badVariable',
      ];
    case 'any':
      return [condition !== step.conditions.at(-1) && 'anyNotLast'];
    default:
      return [unanswered, !hasWords(condition.words) && 'noWords'];
  }
}

function inQuestion(step: Step): Found[] {
  if (!step.question) return [];
  const { text, hasButtons, saveAs } = step.question;
  const options = optionsIn(step).length;
  return [
    options > 0 && !text.trim() && 'noQuestion',
    hasButtons && options > limits.buttons.max && 'tooManyOptions',
    saveAs !== '' && !isVariableName(saveAs) && 'badVariable',
  ];
}

/** A step that does not wait has one chance to leave, so its conditions must cover every case. */
function hasExit({ question, conditions }: Step): boolean {
  if (question) return conditions.some(({ type }) => type !== 'hours');
  const covers = (isOpen: boolean) =>
    conditions.some(
      (each) => each.type === 'any' || (each.type === 'hours' && each.isOpen === isOpen),
    );
  return covers(true) && covers(false);
}

const targetsOf = ({ conditions }: Step) =>
  conditions.flatMap(({ route }) => (route?.to === 'step' ? [route.stepId] : []));

function reachedFrom(ids: string[], steps: Step[]): Set<string> {
  const reached = new Set(ids);
  for (const id of reached)
    for (const step of steps.filter((each) => each.id === id))
      targetsOf(step).forEach((target) => reached.add(target));
  return reached;
}

/** Everything that is wrong with a flow. The builder marks these, and the server refuses to publish them. */
export function problemsOf(graph: Graph, known: Known): Problem[] {
  const { steps, rules } = graph;
  const problems: Problem[] = [];
  const note = (stepId: string | null, partId: string | undefined, found: Found[]) =>
    found.forEach((code) => code && problems.push({ code, stepId, partId }));
  const reached = reachedFrom([steps[0]?.id ?? ''], steps);
  const straight = steps.filter((step) => !step.question && step.conditions.length === 1);

  for (const step of steps) {
    for (const each of step.interactions) note(step.id, each.id, inInteraction(each, known));
    note(step.id, 'question', inQuestion(step));
    for (const each of step.conditions) {
      note(step.id, each.id, [
        ...inCondition(each, step, step === steps[0]),
        inRoute(each.route, graph, known),
        each.route?.to === 'stay' && !step.question && 'needsAnswer',
      ]);
    }
    note(step.id, undefined, [
      !hasExit(step) && 'noExit',
      straight.includes(step) && reachedFrom(targetsOf(step), straight).has(step.id) && 'loop',
      !reached.has(step.id) && 'unreachable',
    ]);
  }

  const used = fileIdsIn(graph);
  const bytes = known.files.reduce((sum, { id, size }) => sum + (used.includes(id) ? size : 0), 0);
  note(null, 'personWords', [!hasWords(rules.personWords) && 'noPersonWords']);
  note(null, 'person', [inRoute(rules.person, graph, known)]);
  note(null, 'silenceRoute', [inRoute(rules.silenceRoute, graph, known)]);
  note(null, undefined, [bytes > flowLimits.fileBytes && 'filesTooLarge']);
  return problems;
}
