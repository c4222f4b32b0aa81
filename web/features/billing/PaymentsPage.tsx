export const PaymentsPage = () => null;
