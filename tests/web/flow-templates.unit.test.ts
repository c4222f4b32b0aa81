import i18next from 'i18next';
import { expect, test } from 'vitest';
import { Graph } from '../../appliance/contract/flow-graph.ts';
import { problemsOf } from '../../appliance/contract/flow-problems.ts';
import { graphFrom } from '../../web/features/flows/templates.ts';
import { flows as en } from '../../web/i18n/en/flows.ts';
import { flows as es } from '../../web/i18n/es/flows.ts';
import { flows as pt } from '../../web/i18n/pt/flows.ts';

test.each(Object.entries({ pt, en, es }))(
  'in %s, a template is ready to publish with no queue or with many',
  async (lng, flows) => {
    const t = await i18next
      .createInstance()
      .init({ lng, defaultNS: 'flows', resources: { [lng]: { flows } } });
    for (const length of [0, 15]) {
      const queue = Array.from({ length }, (_, at) => ({ id: at + 1, name: `${at} `.repeat(40) }));
      const known = { queue, user: [], tag: [], lane: [], followUp: [], files: [] };
      const problems = ['menu', 'hours', 'lead', 'lookup'].map((name) =>
        problemsOf(Graph.parse(graphFrom(name, t, queue)), known).map(({ code }) => code),
      );
      // Only the company knows the address of its own system.
      expect(problems).toEqual([[], [], [], ['badUrl']]);
    }
    expect(graphFrom('lead', t, []).steps[1].question.text).toContain('{{nome}}');
  },
);
