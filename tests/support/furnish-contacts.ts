import { ok } from './client.ts';

export async function furnishContacts({ admin }, label, own) {
  const lane = await ok(admin.post('/lanes', { name: label }));
  await ok(admin.put(`/contacts/${own.contact}/lane`, { laneId: lane.id }));
  await ok(admin.put(`/contacts/${own.contact}`, { extraInfo: [{ name: label, value: label }] }));
  return { lane: lane.id };
}
