export const ApiConfigsPage = () => null;
