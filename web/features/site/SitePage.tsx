export const SitePage = () => null;
