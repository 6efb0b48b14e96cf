/** A WebSocket that notices when it has gone silent, and opens itself again. */

/** A socket that has been quiet this long is tried with a ping. */
const QUIET_MS = 3000;
/** However much it hears, since the server hangs up on a client that never speaks. */
const ALIVE_MS = 20_000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 2000;
/** A server that hangs up sooner than this has turned the socket away, so retries slow down. */
const STEADY_MS = 1000;

export interface Conversation<In> {
  /** Called on each new connection, to say hello. */
  opened(): void;
  heard(message: In): void;
  lost(): void;
}

export class Socket<In, Out> {
  /** How long the last hello or ping took to be answered, in milliseconds. */
  roundTrip = 0;
  private socket?: WebSocket;
  private askedAt = 0;
  private connectedAt = 0;
  private failures = 0;
  private alive?: number;
  private quiet?: number;
  private deadline?: number;
  private retry?: number;

  constructor(
    private readonly path: string,
    private readonly conversation: Conversation<In>,
  ) {
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  /** How many bytes are still waiting to go out. */
  get backlog(): number {
    return this.socket?.bufferedAmount ?? 0;
  }

  /** What is sent while there is no connection is dropped. */
  send(message: Out | { type: "ping" } | ArrayBufferView<ArrayBuffer>): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const isBytes = ArrayBuffer.isView(message);
    this.socket.send(isBytes ? (message as ArrayBufferView<ArrayBuffer>) : JSON.stringify(message));
    clearTimeout(this.alive);
    this.alive = setTimeout(() => this.ping(), ALIVE_MS);
  }

  close(): void {
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const address = new URL(this.path, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address.href);
    this.socket.onopen = () => {
      this.askedAt = this.connectedAt = Date.now();
      this.conversation.opened();
    };
    this.socket.onmessage = (frame) => this.hear(JSON.parse(frame.data));
    this.socket.onclose = () => this.lose();
    this.expectReply();
  }

  private hear(message: In): void {
    if (this.deadline !== undefined) this.roundTrip = Date.now() - this.askedAt;
    clearTimeout(this.deadline);
    this.deadline = undefined;
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.ping(), QUIET_MS);
    this.conversation.heard(message);
  }

  /** A connection can die without a word, so silence after a ping counts as losing it. */
  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.expectReply();
  }

  private expectReply(): void {
    if (this.deadline !== undefined) return;
    this.askedAt = Date.now();
    this.deadline = setTimeout(() => this.lose(), PATIENCE_MS);
  }

  /** Gives up this connection, and makes another. */
  lose(): void {
    if (this.connectedAt && Date.now() - this.connectedAt > STEADY_MS) this.failures = 0;
    this.hangUp();
    const pause = Math.min(150 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.connect(), pause * (0.5 + Math.random() / 2));
    this.conversation.lost();
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.connect();
  };

  private hangUp(): void {
    for (const timer of [this.retry, this.alive, this.quiet, this.deadline]) clearTimeout(timer);
    this.deadline = undefined;
    this.connectedAt = 0;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
    this.socket.close();
    this.socket = undefined;
  }
}
