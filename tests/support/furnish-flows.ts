import { ok } from './client.ts';

export async function furnishFlows({ admin }, label, own) {
  const flow = await ok(admin.post('/chat-flow', { name: label, whatsappIds: [own.channel] }));
  const keyword = await ok(admin.post('/keywords', { keyword: label, chatFlowId: flow.id }));
  return { flow: flow.id, keyword: keyword.id };
}
