/** Sent with every response that does not set its own. */
export function securityHeaders(publicUrl: string): Record<string, string> {
  // Signed files carry the public address, which may differ from the one the page was opened at.
  const media = `'self' ${publicUrl} data: blob:`;
  return {
    'content-security-policy': [
      "default-src 'self'",
      // Mantine writes its theme into a style element.
      "style-src 'self' 'unsafe-inline'",
      `img-src ${media}`,
      `media-src ${media}`,
      // A user's softphone may register straight with their own PBX.
      "connect-src 'self' wss:",
      // Help videos, and the platform's extra links.
      'frame-src https:',
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ].join('; '),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=15552000' }),
  };
}
