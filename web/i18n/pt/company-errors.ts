export const companyErrors = {};
