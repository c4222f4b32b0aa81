import { expect, test } from 'vitest';
import { brCode, checksumOf, parsePixKey } from '../../../appliance/saas/billing/br-code.ts';

test("gives the Central Bank's own example", () => {
  const pixKey = '123e4567-e12b-12d1-a456-426655440000';
  expect(brCode({ pixKey, receiver: 'Fulano de Tal', city: 'BRASILIA' })).toBe(
    '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D',
  );
  expect(checksumOf('123456789')).toBe('29B1');
});

test('drops accents, so that every length counts bytes', () => {
  const code = brCode({
    pixKey: 'a@b.co',
    receiver: 'João',
    city: 'São Luís',
    cents: 14_990,
    txid: 'FAT7',
  });
  expect(code).toMatch(/5406149\.905802BR5904Joao6008Sao Luis62080504FAT76304[\dA-F]{4}$/);
});

test.each([
  ['529.982.247-25', '52998224725'],
  ['+55 (31) 98888-7777', '+5531988887777'],
  ['Pix@Example.com', 'pix@example.com'],
  ['31988887777', null],
  ['minha chave', null],
])('reads the key %s', (typed, key) => expect(parsePixKey(typed)).toBe(key));
