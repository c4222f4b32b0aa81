declare module 'rtpengine-client' {
  type Command = (
    server: { host: string; port: number },
    options: Record<string, unknown>,
  ) => Promise<{ result: string; sdp?: string; 'error-reason'?: string }>;

  interface Client extends Record<'offer' | 'answer' | 'delete' | 'query' | 'ping', Command> {
    on(event: 'error', listener: (error: Error) => void): void;
    close(): void;
  }

  const rtpengine: { Client: new (options: { localAddress?: string; timeout: number }) => Client };
  export default rtpengine;
}
