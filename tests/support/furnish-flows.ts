export async function furnishFlows(_company, _label, _own) {
  return {};
}
