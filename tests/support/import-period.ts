/** The longest period that a channel may import. */
export const MARCH = { importStartDate: '2026-03-01', importEndDate: '2026-03-31' };

/** A text and its time on each side of both ends, in São Paulo. Newest first, as a phone gives them. */
export const aroundMarch = Object.entries({
  Depois: '2026-04-01T00:00:00',
  Última: '2026-03-31T23:59:59',
  Primeira: '2026-03-01T00:00:00',
  Antes: '2026-02-28T23:59:59',
}).map(([text, clock]) => [text, Date.parse(`${clock}-03:00`)] as const);
