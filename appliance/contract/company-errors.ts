export const companyErrors = {} as const;
