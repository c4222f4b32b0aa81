export async function furnishCampaigns(_company, _label, _own) {
  return {};
}
