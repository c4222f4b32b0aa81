export const campaignEvents = [] as const;
