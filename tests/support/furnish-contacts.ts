import { form, ok } from './client.ts';

export async function furnishContacts({ admin }, label, own) {
  const lane = await ok(admin.post('/lanes', { name: label }));
  await ok(admin.put(`/contacts/${own.contact}/lane`, { laneId: lane.id }));
  await ok(admin.put(`/contacts/${own.contact}`, { extraInfo: [{ name: label, value: label }] }));
  const file = { name: `${label}.csv`, content: `nome;numero\n${label};31988880143` };
  const draft = await ok(admin.post('/contacts/import', form({ draft: true }, file)));
  return { lane: lane.id, contactImport: draft.id };
}
