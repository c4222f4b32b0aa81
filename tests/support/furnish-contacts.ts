export async function furnishContacts(_company, _label, _own) {
  return {};
}
