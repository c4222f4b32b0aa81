export const CompaniesPage = () => null;
