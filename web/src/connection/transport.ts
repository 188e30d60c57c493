// The one way from the page to Python: HTTP and a WebSocket, or messages to the pocket app's worker.

/** What a live socket tells its owner. Nothing is told after `close`. */
export interface SocketListener {
  onOpen(): void;
  onMessage(text: string): void;
  onClose(code: number): void;
}

/** One connection to a table's `/live`. */
export interface Socket {
  readonly isOpen: boolean;
  send(text: string): void;
  close(): void;
}

/**
 * Paths are relative. The address of an uploaded picture or sound, which is under `_page/`, also
 * works as an element's `src` with every transport.
 */
export interface Transport {
  /** Whether Python runs on a server, which other devices can reach and a network can cut off. */
  readonly remote: boolean;
  /** Answers as `fetch` does. */
  request(path: string, init: RequestInit): Promise<Response>;
  connect(path: string, listener: SocketListener): Socket;
}

const serverTransport: Transport = {
  remote: true,
  request: (path, init) => fetch(path, init),
  connect(path, listener) {
    const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }) => listener.onMessage(data);
    socket.onclose = ({ code }) => listener.onClose(code);
    return {
      get isOpen() {
        return socket.readyState === WebSocket.OPEN;
      },
      send: (text) => socket.send(text),
      close() {
        Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
        socket.close();
      },
    };
  },
};

export let transport = serverTransport;

/** Replaces the server's transport. Call it before anything is drawn. */
export function setTransport(other: Transport): void {
  transport = other;
}

/** False in the pocket app, which has no other phones, no TV and no PDFs. */
export function hasServer(): boolean {
  return transport.remote;
}

/** Fetches what an element could have as its `src`: built art, or an uploaded picture or sound. */
export function fetchFile(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, init);
}
