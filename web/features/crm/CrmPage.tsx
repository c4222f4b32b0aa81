export const CrmPage = () => null;
