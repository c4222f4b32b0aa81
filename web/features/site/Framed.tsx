/** Another site, which works as itself but cannot send this page elsewhere. */
export const Framed = ({ title, ...frame }: { title: string; src: string; className?: string }) => (
  <iframe
    {...frame}
    title={title}
    // Its origin is never ours, so it cannot lift its own sandbox.
    // oxlint-disable-next-line react/iframe-missing-sandbox
    sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-downloads"
    // YouTube plays nothing without knowing which site asks.
    referrerPolicy="strict-origin"
    allowFullScreen
  />
);
