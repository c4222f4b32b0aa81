export const apiConfigs = {};
