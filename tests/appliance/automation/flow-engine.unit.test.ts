import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from '../../../appliance/automation/flows/engine.ts';
import { asJsonValue } from '../../../appliance/automation/flows/values.ts';
import { isJsonBody } from '../../../appliance/contract/flow-body.ts';
import { Comparison, flowLimits, Graph } from '../../../appliance/contract/flow-graph.ts';
import { blocksPublishing, problemsOf } from '../../../appliance/contract/flow-problems.ts';
import { FlowState } from '../../../appliance/contract/flows.ts';
import {
  asks,
  does,
  graphOf,
  option,
  otherwise,
  requests,
  says,
  to,
  when,
} from '../../support/flows.ts';

const facts = (more = {}) => ({ now: 0, isOpen: true, values: { firstName: 'Marta' }, ...more });
const queue = (id) => to.queue({ id });
const known = {
  queue: [1, 2, 3].map((id) => ({ id, name: '' })),
  user: [],
  tag: [],
  lane: [],
  followUp: [],
  files: [],
};

/** Gives the last turn. An answer that is a list came as one burst. */
function talk(graph, answers, more?) {
  let turn = advance(graph, null, { heard: ['oi'] }, facts(more));
  for (const heard of answers)
    turn = advance(graph, turn.state, { heard: [heard].flat() }, facts(more));
  return { ...turn, said: turn.effects.map(({ body }) => body) };
}

describe('whatever is drawn', () => {
  const word = fc.constantFrom('', '1', '2', 'sim', 'não', '{{a}}', 'constructor');
  const name = fc.constantFrom('', 'a', 'b', '__proto__');
  const ids = ['s0', 's1', 's2', 's3'];
  const route = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...ids).map(to.step) },
    fc.constantFrom(null, to.stay, to.close, queue(1)),
  );
  const condition = fc.oneof(
    fc.tuple(fc.boolean(), route).map(([isOpen, way]) => when('hours', { isOpen }, way)),
    fc.tuple(word, route).map(([label, way]) => option(label, way)),
    fc
      .tuple(fc.constantFrom('exact', 'contains'), word, route)
      .map(([type, text, way]) => when(type, { words: [text] }, way)),
    fc
      .tuple(
        fc.record(
          { variable: name, comparison: fc.constantFrom(...Comparison.options), value: word },
          { noNullPrototype: true },
        ),
        route,
      )
      .map(([fields, way]) => when('variable', fields, way)),
    { weight: 4, arbitrary: route.map(otherwise) },
  );
  const interaction = fc.oneof(
    word.map(says),
    fc.integer({ min: 1, max: 60 }).map((seconds) => does('delay', { seconds })),
    name.map((each) => does('variable', { name: each, value: '{{a}}{{a}}{{b}}!' })),
    fc
      .constantFrom('person', 'continue')
      .map((onFailure) =>
        requests('https://x.example', { onFailure, saves: [{ name: 'a', value: '' }] }),
      ),
  );
  const step = fc
    .tuple(
      fc.array(interaction, { maxLength: 3 }),
      fc.option(fc.tuple(word, name, fc.boolean()), { freq: 2 }),
      fc.array(condition, { maxLength: 4 }),
    )
    .map(([interactions, question, conditions]) => [
      interactions,
      question && asks(...question),
      ...conditions,
    ]);
  const graphs = fc
    .array(step, { minLength: 1, maxLength: ids.length })
    .map((steps) =>
      Graph.parse(graphOf(Object.fromEntries(steps.map((each, at) => [ids[at], each])))),
    );

  test('a flow ends by itself, always has a deadline, and lets the customer call a person', () => {
    const endings = new Set();
    const answers = fc.array(fc.oneof(word, fc.string({ unit: 'binary' })), { maxLength: 12 });
    fc.assert(
      fc.property(
        graphs,
        answers,
        fc.boolean(),
        fc.constantFrom(0, 200, 500),
        (graph, script, isOpen, status) => {
          const left = [...script];
          let turn = advance(graph, null, { heard: [] }, facts({ isOpen }));
          // Only the customer's answers renew a flow's allowance of steps, each with three waits at most.
          for (let unprompted = 0; turn.state; unprompted++) {
            expect(unprompted).toBeLessThanOrEqual(3 * (flowLimits.stepsInARow + 1));
            expect(turn.exit).toBeNull();
            const state = FlowState.parse(JSON.parse(JSON.stringify(turn.state)));
            const asked = advance(graph, state, { heard: ['Quero um ATENDENTE!'] }, facts());
            expect(asked.exit).toEqual({ route: graph.rules.person, cause: 'asked' });

            const heard = state.awaits === 'answer' ? left.splice(0, 1) : [];
            if (heard.length > 0) unprompted = 0;
            const input = { heard, response: { status, body: 'sim' } };
            turn = advance(graph, state, input, facts({ isOpen, now: state.until }));
          }
          expect(turn.exit.route.to).toMatch(/^(queue|close)$/);
          endings.add(turn.exit.cause);
        },
      ),
      { seed: 7, numRuns: 1500 },
    );
    expect(endings).toEqual(new Set(['failure', 'retries', 'route', 'silence']));
  });
});

describe('an answer', () => {
  const menu = graphOf(
    {
      menu: [
        [says('Olá, {{firstName}}')],
        asks('Escolha', '', false),
        option('💰 Segunda via', queue(1)),
        option('1', queue(2)),
        option('Falar com atendente', queue(3)),
        when('contains', { words: ['boleto', '10'] }, queue(4)),
        when('exact', { words: ['não', '#'] }, to.close),
        when('exact', { words: ['obrigado'] }, to.stay),
      ],
    },
    { retries: 1, retryMessage: 'Não entendi', person: queue(9), personMessage: 'Um momento' },
  );
  const MENU = 'Escolha\n\n1. 💰 Segunda via\n2. 1\n3. Falar com atendente';

  test.each([
    ['segunda  VIA!', 1],
    ['1', 2],
    ['3️⃣', 3],
    ['Opção 2.', 2],
    ['falar com atendente', 3],
    ['meus Boletos', 4],
    ['dia 10', 4],
    ['boleto errado, quero um atendente', 9],
    [['bom dia', '3'], 3],
    [['3', 'atendente'], 9],
    ['NAO', 'close'],
    ['#', 'close'],
    ['dia 100', undefined],
    ['não sei', undefined],
    ['0', undefined],
    ['', undefined],
  ])('%j leads to %s', (answer, end) => {
    const { route } = talk(menu, [answer]).exit ?? {};
    expect(route?.queueId ?? route?.to).toBe(end);
  });

  test('that matches nothing repeats the question up to the limit, and doing nothing costs no try', () => {
    expect(talk(menu, []).said).toEqual(['Olá, Marta', MENU]);
    expect(talk(menu, ['obrigado'])).toMatchObject({ said: [], exit: null });
    expect(talk(menu, ['obrigado', ['a', 'b']]).said).toEqual(['Não entendi', MENU]);
    expect(talk(menu, ['a', 'b'])).toMatchObject({
      said: ['Um momento'],
      exit: { cause: 'retries', route: queue(9) },
    });
  });

  test('is never read as a variable', () => {
    const echo = graphOf({
      ask: [[], asks('?', 'x'), otherwise(to.step('echo'))],
      echo: [[says('{{X}} {{later}}|{{typo}}')], asks('', 'later'), otherwise(to.close)],
    });
    expect(talk(echo, ['{{firstName}}']).said).toEqual(['{{firstName}} |{{typo}}']);
  });

  test.each([
    ['exists', '', 'a', ''],
    ['missing', '', '', 'a'],
    ['equals', 'São Paulo', 'sao paulo', 'sao'],
    ['equalsVariable', 'firstName', 'marta', 'firstName'],
    ['differs', '5', '-5', '5'],
    ['contains', '@', 'a@b', 'ab'],
    ['lacks', '@', 'ab', 'a@b'],
    ['greater', '999.5', 'R$ 1.000,00', '999,5'],
    ['less', '18', '9 anos', 'nove'],
  ])('kept in a variable that %s %j: %j and not %j', (comparison, value, yes, no) => {
    const graph = graphOf({
      ask: [
        [],
        asks('?', 'x'),
        when('variable', { variable: 'X', comparison, value }, queue(1)),
        otherwise(queue(2)),
      ],
    });
    expect([yes, no].map((answer) => talk(graph, [answer]).exit.route.queueId)).toEqual([1, 2]);
  });
});

test('business hours are looked at after the greeting and before the question', () => {
  const graph = graphOf({
    welcome: [
      [says('Olá')],
      asks('Menu'),
      when('hours', { isOpen: false }, to.step('closed')),
      otherwise(queue(1)),
    ],
    closed: [[says('Fechados')], null, otherwise(to.close)],
  });
  expect([true, false].map((isOpen) => talk(graph, [], { isOpen }).said)).toEqual([
    ['Olá', 'Menu'],
    ['Olá', 'Fechados'],
  ]);
});

const hours = () => when('hours', { isOpen: true }, to.close);
test.each([
  ['', { a: [[], null, hours(), when('hours', { isOpen: false }, to.close)] }],
  ['a noExit', { a: [[], null, hours()] }],
  ['a hoursNotFirst', { a: [[], asks('?'), option('x', to.close), hours()] }],
  [
    'b hoursOutsideWelcome',
    { a: [[], null, otherwise(to.step('b'))], b: [[], null, hours(), otherwise(to.close)] },
  ],
  ['a anyNotLast', { a: [[], asks('?'), otherwise(to.close), option('x', to.close)] }],
  [
    'a loop,b loop',
    { a: [[], null, otherwise(to.step('b'))], b: [[], null, otherwise(to.step('a'))] },
  ],
  ['a needsAnswer', { a: [[], null, otherwise(to.stay)] }],
  [
    'a repeatedOption,a noRecord',
    { a: [[], asks('?'), option('Sim', to.close), option('sim!', queue(8))] },
  ],
  ['a badUrl', { a: [[requests('https://{{x}}.example/a')], null, otherwise(to.close)] }],
  [
    'a badBody',
    {
      a: [
        [requests('https://x.example', { method: 'POST', body: '{"a": {{x}},}' })],
        null,
        otherwise(to.close),
      ],
    },
  ],
])('the problems that stop publishing: %j', (expected, steps) => {
  const problems = problemsOf(graphOf(steps), known).filter(blocksPublishing);
  expect(problems.map(({ stepId, code }) => `${stepId} ${code}`).join()).toBe(expected);
});

test.each([
  ['3', '3'],
  ['R$ 1.234,56', '1234.56'],
  ['-0.5', '-0.5'],
  ['12345678901234567890', '12345678901234567890'],
  ['true', 'true'],
  ['', 'null'],
  ['2 caixas', '"2 caixas"'],
  ['529.982.247-25', '"529.982.247-25"'],
  ['{"$ne":1}', '"{\\"$ne\\":1}"'],
])('a bare variable in a body turns %j into one value', (value, json) => {
  expect(asJsonValue(value)).toBe(json);
});

test('a bare variable stands only for a whole value', () => {
  const bodies = ['{"a":{{x}}}', '[{{x}},"{{x}}"]', '{"a":1{{x}}}', '{{{x}}:1}', '{"a":"{{x}}}'];
  expect(bodies.map(isJsonBody)).toEqual([true, true, false, false, false]);
});
