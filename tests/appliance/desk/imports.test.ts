import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { DAY } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { png } from '../../support/samples.ts';
import { importEnded, importFile, workbook, workbookWith } from '../../support/spreadsheets.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const app = useAppliance();
const listed = async (user) => (await ok(user.get('/contacts'))).contacts;
const send = (user, content, fields = {}) =>
  user.post('/contacts/import', form(fields, { name: 'lista.csv', content }));

test('however a list is saved it gives the same contacts, and a second import adds nothing', async () => {
  const { admin } = await app.company();
  const clean =
    'nome;numero;cidade\nConceição Araújo;(31) 98888-0143;Betim\nJosé D’Ávila;11 3456-7890;São Paulo\n';
  const plain = clean.replace('’', "'");
  const ways = {
    'Windows-1252': iconv.encode(clean.replaceAll('\n', '\r\n'), 'windows-1252'),
    'UTF-8 with a mark': `\ufeff${clean}`,
    'UTF-16 with tabs': iconv.encode(clean.replaceAll(';', '\t'), 'utf-16'),
    'UTF-16 without a mark': iconv.encode(clean, 'utf-16be'),
    'MS-DOS': iconv.encode(plain, 'cp850'),
    Macintosh: iconv.encode(clean.replaceAll('\n', '\r'), 'macintosh'),
    'two encodings': Buffer.concat([
      Buffer.from(clean.split('José')[0]),
      iconv.encode(`José${clean.split('José')[1]}`, 'windows-1252'),
    ]),
    commas: clean.replaceAll(';', ','),
    'a declared separator': `sep=|\n${clean.replaceAll(';', '|')}`,
    'quotes and spaces': clean.replace(/[^;\n]+/g, ' "$&"'),
    'a title and empty rows': `Clientes, por cidade\nCliente:;Fibra Aurora\n\n;;\n${clean.replaceAll('\n', ';;\n;;\n')}`,
    'a repeated header': clean.replace('José', 'nome;numero;cidade\nJosé'),
    'decomposed accents': clean.normalize('NFD'),
    'phones under "contato"': clean.replace('numero', 'Contato'),
    English: clean.replace('nome;numero', 'FULL NAME;Phone'),
    Spanish: clean.replace('nome;numero', ' Nombre ;Teléfono (con código)'),
    'other phones': clean
      .replace('(31) 98888-0143', '0xx31 98888 0143')
      .replace('11 3456-7890', '="551134567890"'),
    'phones as quantities': clean
      .replace('(31) 98888-0143', '5,531988880143E+12')
      .replace('11 3456-7890', '1134567890.0'),
    'split columns':
      'cidade;DDD;celular;nome;sobrenome\nBetim;31;98888-0143;Conceição;Araújo\nSão Paulo;11;34567890;José;D’Ávila',
    xlsx: await workbook(
      [['Leia-me']],
      [
        ['Clientes'],
        [],
        [null, 'Nome', 'WhatsApp', 'cidade'],
        [null, 'Conceição Araújo', '5.531988880143E12', 'Betim'],
        [null, 'José D’Ávila', 1134567890, 'São Paulo'],
      ],
    ),
  };
  for (const [way, content] of Object.entries(ways)) {
    expect(await importFile(admin, content), way).toMatchObject({
      status: 'done',
      created: 2,
      rejected: [],
    });
    expect(await listed(admin), way).toMatchObject([
      {
        name: 'Conceição Araújo',
        number: '5531988880143',
        extraInfo: [{ name: 'cidade', value: 'Betim' }],
      },
      {
        name: way === 'MS-DOS' ? "José D'Ávila" : 'José D’Ávila',
        number: '551134567890',
        extraInfo: [{ name: 'cidade', value: 'São Paulo' }],
      },
    ]);
    expect(await importFile(admin, content), way).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
    });
    await ok(admin.post('/contacts/bulk/delete', { filter: {} }));
  }
});

test('a damaged row is refused with its line and reason, and the file of refused rows can be mended', async () => {
  const company = await app.company();
  const { admin } = company;
  const rows = [
    ['Lista de março'],
    ['nome;numero;email;cpf;valor do negócio;obs'],
    ['Ana;31988880001;ana@example.com;1234567890;R$ 1.500;"duas\r\nlinhas"'],
    [''],
    ['Bia;5,53199E+12', 'rounded-number'],
    ['Caio;98888-0003', 'no-area-code'],
    ['Davi;(20) 98888-0004', 'number'],
    [';31988880005', 'no-name'],
    ['Fábio;', 'no-number'],
    ['Gil;31988880007;gil@', 'email'],
    ['Hugo;31988880008;;529.982.247-26', 'document'],
    ['Ivo;31988880009;;;1.234', 'deal'],
    ['JoÃ£o;31988880010', 'damaged-text'],
    ['Jo?o;31988880011', 'damaged-text'],
    ['Ju\0lia;31988880014', 'damaged-text'],
    ['Lia;31988880012;;;;#N/D', 'formula-error'],
    ['Mel;31988880013;;;;Rua A; 12', 'misaligned'],
  ];
  const result = await importFile(admin, rows.map(([text]) => text).join('\r\n'));
  expect(result).toMatchObject({ status: 'done', created: 1, rejectedCount: 13 });
  expect(result.rejected.map(({ line, fault }) => [line, fault])).toEqual(
    rows.flatMap(([, fault], index) => (fault ? [[index + 2, fault]] : [])),
  );
  expect(result.rejected[0].reason).toContain('arredondou o número “5,53199E+12”');
  expect(await listed(admin)).toMatchObject([
    {
      document: '01234567890',
      dealCents: 150_000,
      extraInfo: [{ name: 'obs', value: 'duas\nlinhas' }],
    },
  ]);

  const refused = await ok(admin.get(`/media/imports/${result.id}/rejected?language=en`));
  expect(refused).toContain('7;The phone number “98888-0003” has no area code;Caio;98888-0003');
  const again = await importFile(admin, refused.replace(';98888-0003', ';31 98888-0003'));
  expect(again).toMatchObject({ created: 1, rejectedCount: 12 });
  expect((await listed(admin))[1]).toMatchObject({ name: 'Caio', extraInfo: [] });
  await expect.poll(() => storedFilesOf(company)).toEqual([]);
});

test('a file that cannot be read says why, and changes nothing', async () => {
  const company = await app.company();
  const { admin } = company;
  const cut = (await workbook([['nome', 'numero']])).subarray(0, 200);
  for (const content of [png(), cut, '<html><table>'])
    expect(await outcome(send(admin, content))).toBe('400 ERR_IMPORT_FORMAT');
  expect(await outcome(send(admin, '\n \n'))).toBe('400 ERR_IMPORT_EMPTY');
  expect((await send(admin, 'nome;cidade\nAna;Betim')).body).toMatchObject({
    error: 'ERR_IMPORT_COLUMNS',
    message: expect.stringContaining('it has nome, cidade'),
  });
  const many = Array.from({ length: 300 }, (_, n) => `Ana;3198888${1000 + n}`).join('\n');
  expect(
    await importFile(admin, `nome;numero\n${many}\n"Bia;31977770001\nCaio;31977770002`),
  ).toMatchObject({
    status: 'failed',
    failure: { error: 'ERR_IMPORT_QUOTE', details: { line: 302 } },
  });
  expect(await listed(admin)).toEqual([]);
  await expect.poll(() => storedFilesOf(company)).toEqual([]);
  expect(await outcome(send(await company.addUser('Rui'), 'nome;numero'))).toBe(
    '403 ERR_NO_PERMISSION',
  );
});

test('a small file that would unfold into a huge one is refused, and a long one is read whole', async () => {
  const { admin } = await app.company();
  const header = ['nome', 'numero'];
  const withTexts = (xml) => workbookWith({ 'sharedStrings.xml': `<sst>${xml}</sst>` }, [header]);
  const withRow = (xml) =>
    workbookWith({ 'worksheets/sheet0.xml': `<worksheet><row>${xml}</row></worksheet>` }, [
      ['x'.repeat(30_000)],
    ]);
  const refused = {
    ERR_IMPORT_FORMAT: [await withTexts('<a>'.repeat(60) + '</a>'.repeat(60))],
    ERR_IMPORT_TOO_LARGE: [
      await withTexts(`<si><t>${'&lt;'.repeat(300_000)}</t></si>`),
      await withRow('<c t="s"><v>0</v></c>'.repeat(4)),
      await withRow('<c r="XFD1"><v>1</v></c>'),
      `nome;numero\nAna;31988880001${';'.repeat(2000)}x`,
    ],
  };
  for (const [error, files] of Object.entries(refused))
    for (const content of files) expect((await send(admin, content)).body.error).toBe(error);
  expect(
    await importFile(admin, `nome;numero\nAna;31988880001${';'.repeat(16_000)}`),
  ).toMatchObject({ created: 1, rejected: [] });

  // More texts than are held in memory at once.
  const rows = Array.from({ length: 150 }, (_, n) => [
    `Cliente ${n}`,
    `3197777${1000 + n}`,
    `${n}${'ã'.repeat(4000)}`,
  ]);
  await importFile(admin, await workbook([[...header, 'descrição'], ...rows]));
  const stored = await app.db.all(sql`
    select name, number, description from contacts
    where tenant_id = ${admin.login.tenantId} and description <> '' order by number`);
  expect(
    stored.map(({ name, number, description }) => [name, number.slice(2), description]),
  ).toEqual(rows);
});

test("a workbook's dates, codes and amounts read as they were shown", async () => {
  const { admin } = await app.company();
  const cells = [
    { value: 46_082, format: 'dd/mm/yyyy' },
    { value: 1_310_100, format: '00000\\-000' },
    { value: '1499.9000000000001', format: '"R$"\\ #,##0.00' },
  ];
  await importFile(
    admin,
    await workbook([
      ['nome', 'numero', 'vence', 'CEP', 'valor do negócio'],
      ['Ana', 31988880001, ...cells],
    ]),
  );
  expect(await listed(admin)).toMatchObject([
    { dealCents: 149_990, extraInfo: [{ value: '01/03/2026' }, { value: '01310-100' }] },
  ]);
});

test("a house's number and a second phone are extra fields", async () => {
  const { admin } = await app.company();
  await importFile(admin, 'Nome;Número;Celular (recado);Telefone\nAna;120;31977770001;31988880001');
  expect(await listed(admin)).toMatchObject([
    { number: '5531988880001', extraInfo: [{ name: 'Número' }, { name: 'Celular (recado)' }] },
  ]);
});

test('a draft is previewed under a mapping, fills only blanks if asked, and is dropped if never started', async () => {
  const company = await app.company();
  const { admin } = company;
  const tag = await ok(admin.post('/tags', { name: 'Feira' }));
  await ok(
    admin.post('/contacts', { name: 'Ana Lima', number: '553188880001', disableCampaign: true }),
  );
  const { id } = await ok(
    send(admin, 'Aninha,31988880001,ana@example.com\nBia,123,\nCaio,31988880003,', { draft: true }),
  );
  const preview = (columns?) => ok(admin.post(`/contacts/imports/${id}/preview`, { columns }));
  expect(await preview()).toMatchObject({
    isComplete: false,
    columns: [{ example: 'Aninha' }, {}, {}],
  });
  expect(await outcome(admin.post(`/contacts/imports/${id}/start`, {}))).toBe(
    '400 ERR_IMPORT_COLUMNS',
  );

  const columns = ['name', 'number', 'email'];
  expect((await preview(columns)).rows).toMatchObject([
    { line: 1, isKnown: true, reason: null },
    { line: 2, reason: 'O telefone “123” não é válido' },
    { line: 3, number: '5531988880003', isKnown: false },
  ]);
  expect(await listed(admin)).toHaveLength(1);
  await ok(
    admin.post(`/contacts/imports/${id}/start`, { columns, tagIds: [tag.id], overwrite: false }),
  );
  expect(await outcome(admin.post(`/contacts/imports/${id}/start`, { columns }))).toBe(
    '409 ERR_IMPORT_STARTED',
  );
  expect(await importEnded(admin, id)).toMatchObject({ created: 1, updated: 1, rejectedCount: 1 });
  expect(await listed(admin)).toMatchObject([
    { name: 'Ana Lima', email: 'ana@example.com', tags: [{ name: 'Feira' }] },
    { name: 'Caio', tags: [{ name: 'Feira' }] },
  ]);

  await importFile(
    admin,
    'nome;numero;email;desativar campanhas\nAna L.;31988880001;;não\nAninha;+55 31 8888-0001',
  );
  expect((await listed(admin))[0]).toMatchObject({
    name: 'Aninha',
    email: 'ana@example.com',
    disableCampaign: true,
  });

  await ok(send(admin, 'nome;numero', { draft: true }));
  await app.skip(2 * DAY, 'contacts.imports-due');
  await expect.poll(() => storedFilesOf(company)).toEqual([]);
});

test('an export keeps formulas inert, and imports back unchanged, here or into another company', async () => {
  const [aurora, ipe] = [await app.company(), await app.company('Rede Ipê')];
  const { admin } = aurora;
  const tagIds = [];
  for (const name of ['VIP', 'Fibra, 500'])
    tagIds.push((await ok(admin.post('/tags', { name }))).id);
  const lane = await ok(admin.post('/lanes', { name: 'Proposta' }));
  await ok(ipe.admin.post('/lanes', { name: 'Proposta' }));
  const { id } = await ok(
    admin.post('/contacts', {
      name: '=HYPERLINK("http://example.com")',
      number: '31988880001',
      email: 'a@example.com',
      document: '12.ABC.345/01DE-35',
      description: 'Disse: "sim";\nvolta em março',
      dealCents: 123_400,
      tagIds,
      walletId: admin.id,
      ignore: true,
      extraInfo: [
        { name: '@conta', value: "'+1" },
        { name: 'Telefone', value: '-2' },
      ],
    }),
  );
  await ok(admin.put(`/contacts/${id}/lane`, { laneId: lane.id }));
  await ok(admin.post('/contacts', { name: 'Perú', number: '+51 987 654 321' }));
  await ok(admin.post('/contacts', { name: 'Sem telefone' }));
  const before = await listed(admin);

  const { body, headers } = await admin.get('/contacts/export');
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(body).toMatch(/^\ufeffnome;numero;email;/);
  expect(body).toContain(';55 31 98888-0001;');
  expect(body).not.toMatch(/(^|;)"?[=+@-]/m);
  expect(await importFile(admin, body)).toMatchObject({ unchanged: 3, rejected: [] });
  expect(await listed(admin)).toEqual(before);

  expect(await importFile(ipe.admin, body)).toMatchObject({
    created: 2,
    rejected: [{ fault: 'no-number' }],
  });
  const essence = (contacts) =>
    JSON.stringify(contacts.slice(0, 2), (key, value) =>
      /^(id|laneId|color|createdAt)$/.test(key) ? undefined : value,
    );
  expect(essence(await listed(ipe.admin))).toBe(essence(before));
  expect(
    (await ok(admin.get(`/contacts/export?tagIds=${tagIds[0]}`))).match(/Perú|HYPERLINK/g),
  ).toEqual(['HYPERLINK']);
});

test('an import that a restart interrupts goes on from where it was', async () => {
  const { admin, id: tenantId } = await app.company();
  const rows = Array.from(
    { length: 6000 },
    (_, n) => `Cliente ${n};${n % 1000 ? 31988880000 + n : ''}`,
  );
  const { id } = await ok(send(admin, ['nome;numero', ...rows].join('\n')));
  const stored = () =>
    app.db.count(sql`select count(*) as count from contacts where tenant_id = ${tenantId}`);
  await eventually(stored);
  await app.restart();
  expect(await stored()).toBeLessThan(5994);
  expect(await importEnded(admin, id)).toMatchObject({
    status: 'done',
    created: 5994,
    unchanged: 0,
    rejectedCount: 6,
  });
  expect(await stored()).toBe(5994);
});
