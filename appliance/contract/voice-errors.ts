export const voiceErrors = {
  ERR_NO_CALL_FOUND: [404, 'Call not found'],
  ERR_NO_CALL_LINE_FOUND: [404, 'Call line not found'],
  ERR_CALL_LINE_EXISTS: [409, 'A line with this name, or for this account, already exists'],
  ERR_CALL_LINE_LIMIT: [409, 'The company has as many call lines as it can'],
  ERR_CALL_NO_LINE: [409, 'The user has no connected line of this kind'],
  ERR_CALL_NOT_ALLOWED: [403, 'The line may not call this number'],
  ERR_CALL_NO_NUMBER: [404, 'The number does not exist'],
  ERR_CALL_LIMIT: [409, 'The limit of calls has been reached'],
  ERR_CALL_LINE_BUSY: [409, 'The line is busy; try later'],
  ERR_CALL_FAILED: [503, 'The call could not be started; check the connection'],
  ERR_CALL_UNDER_WAY: [409, 'The user is already on a call'],
  ERR_CALL_NOT_TRANSFERRED: [409, 'Nobody took the call, so it was not transferred'],
} as const;
