/** The customer's words may fill the path and the query, but never choose the server. */
export const isSafeUrl = (url: string) =>
  /^https?:\/\/[^/?#{}\\\s]+([/?#]|$)/i.test(url.trim()) && URL.canParse(url.trim());

export const siteOf = (url: string) => (isSafeUrl(url) ? new URL(url.trim()).origin : '');
