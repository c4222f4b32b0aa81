import i18next from 'i18next';
import { beforeAll, describe, expect, test } from 'vitest';
import type { z } from 'zod';
import { NewChannel } from '../../appliance/contract/channel-fields.ts';
import { errors } from '../../appliance/contract/errors.ts';
import { Email, Name, Password, rules } from '../../appliance/contract/fields.ts';
import { ApiError, refusalFrom } from '../../web/api/api-error.ts';
import { texts as enMore } from '../../web/i18n/en-more.ts';
import { texts as en } from '../../web/i18n/en.ts';
import { texts as esMore } from '../../web/i18n/es-more.ts';
import { texts as es } from '../../web/i18n/es.ts';
import {
  formatBytes,
  formatDay,
  formatDecimal,
  formatNumber,
  formatPercent,
} from '../../web/i18n/format.ts';
import { texts as ptMore } from '../../web/i18n/pt-more.ts';
import { texts as pt } from '../../web/i18n/pt.ts';
import { issueText } from '../../web/i18n/validation.ts';
import { errorText } from '../../web/ui/notify.ts';

beforeAll(() =>
  i18next.init({ lng: 'pt-BR', resources: { pt }, interpolation: { escapeValue: false } }),
);

/** Each text's key with the variables and tags in it. The types already check the keys. */
function slots(tree: object, prefix = ''): string[] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [...value.matchAll(/\{\{\w+|<\w+>/g)].map(([slot]) => `${prefix}${key} ${slot}`)
      : slots(value, `${prefix}${key}.`),
  );
}

test.each([
  ['en', { ...en, ...enMore }],
  ['es', { ...es, ...esMore }],
])('%s fills in the same variables as pt', (_, texts) => {
  expect(slots(texts).sort()).toEqual(slots({ ...pt, ...ptMore }).sort());
});

test('every refusal and every rule of the contract has its words', () => {
  expect(Object.keys(pt.errors)).toEqual(expect.arrayContaining(Object.keys(errors)));
  expect(Object.keys(pt.validation.rules).sort()).toEqual(Object.keys(rules).sort());
});

describe('a refusal is explained', () => {
  test.each([
    [new ApiError(409, 'ERR_USER_EXIST'), 'Este e-mail já está em uso. Use outro e-mail.'],
    [
      new ApiError(413, 'ERR_FILE_TOO_LARGE', { name: 'nota.pdf', limit: 50 * 1024 ** 2 }),
      'O arquivo é grande demais. “nota.pdf” passa do limite de 50 MB.',
    ],
    [
      new ApiError(429, 'ERR_RATE_LIMITED', { retryAfterSeconds: 40 }),
      'Muitas tentativas seguidas. Tente de novo em 40 segundos.',
    ],
    [refusalFrom(502, undefined), 'O servidor está indisponível. Tente de novo em instantes.'],
  ])('$code', (error, text) => {
    expect(errorText(error)).toBe(text);
  });

  test.each([new ApiError(418, 'ERR_FROM_A_NEWER_SERVER'), new TypeError('x is undefined')])(
    'in general words when it is unknown: %s',
    (error) => {
      expect(errorText(error)).toMatch(/^Ocorreu um erro não identificado\./);
    },
  );
});

test.each<[string, z.ZodType, unknown]>([
  ['Preencha este campo', Name, '   '],
  ['Preencha este campo', Email, ''],
  ['Preencha este campo', NewChannel, { type: 'telegram', name: 'Bot' }],
  ['Use no máximo 120 caracteres', Name, 'a'.repeat(121)],
  ['Digite um e-mail como nome@empresa.com.br', Email, 'ana@'],
  ['Use pelo menos 8 caracteres', Password, 'Abc1'],
  ['Inclua uma letra maiúscula, uma minúscula e um número', Password, 'abcdefgh'],
])('a field says "%s"', (text, schema, input) => {
  const [issue] = schema.safeParse(input, { reportInput: true }).error!.issues;
  expect(issueText(issue!)).toBe(text);
});

test('a due date is the same day in every time zone', () => {
  expect(formatDay('2027-03-01')).toBe('1 de março de 2027');
});

test('a small file is never shown as empty', () => {
  expect([12, 1536, 5 * 1024 ** 2].map(formatBytes)).toEqual(['0,1 kB', '1,5 kB', '5 MB']);
});

test('a fraction has two or three decimals, and a count has none', () => {
  expect([1200, 1.5, 2 / 3].map((value) => formatNumber(value))).toEqual([
    '1.200',
    '1,50',
    '0,667',
  ]);
  expect([4, 4.125].map(formatDecimal)).toEqual(['4,00', '4,125']);
  expect([1, 0.07, 0.125, 2 / 3].map(formatPercent)).toEqual(['100%', '7%', '12,50%', '66,67%']);
});
