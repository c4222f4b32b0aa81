export const gone = 'It may have been deleted, or you do not have access.';
export const again = 'Try again in a moment.';
export const askAdmin = 'Talk to an administrator of your company.';
export const otherName = 'Choose another name.';
export const checkChannel = "Check the channel's connection and try again.";
