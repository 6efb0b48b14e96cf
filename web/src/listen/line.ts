/** The microphones' socket. It mends itself, and never holds sound back to send later. */

import type { FromPhone, ToPhone } from "./types.gen";

const VERSION = 1;
const TICK_MS = 2000;
const SILENT_TICKS = 4;
const BACKLOG_BYTES = 32_000;

export class Line {
  private socket?: WebSocket;
  private silentTicks = 0;
  private on = false;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly room: string,
    private readonly token: string | null,
    /** Null when the line has been lost. */
    private readonly receive: (message: ToPhone | null) => void,
  ) {
    this.connect();
  }

  turn(on: boolean): void {
    this.on = on;
    this.say({ type: "microphone", on });
  }

  send(packet: Int16Array<ArrayBuffer>): void {
    const { socket } = this;
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < BACKLOG_BYTES) {
      socket.send(packet);
    }
  }

  close(): void {
    clearInterval(this.ticker);
    this.hangUp();
  }

  private connect(): void {
    const address = new URL("listen", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.silentTicks = 0;
    this.socket = new WebSocket(address);
    this.socket.onopen = () => {
      this.say({ type: "hello", version: VERSION, room: this.room, token: this.token });
      if (this.on) this.turn(true);
    };
    this.socket.onmessage = (frame) => {
      this.silentTicks = 0;
      this.receive(JSON.parse(frame.data));
    };
    this.socket.onclose = () => this.hangUp();
  }

  private tick(): void {
    if (++this.silentTicks > SILENT_TICKS) this.hangUp();
    if (this.socket) this.say({ type: "ping" });
    else this.connect();
  }

  private say(message: FromPhone): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hangUp(): void {
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
    this.socket.close();
    this.socket = undefined;
    this.receive(null);
  }
}
