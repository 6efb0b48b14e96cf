/** The microphones' socket. It never holds sound back to send later. */

import { Socket } from "../net/socket";
import type { FromPhone, ToPhone } from "./types.gen";

const VERSION = 1;
const BACKLOG_BYTES = 32_000;

export class Line {
  private readonly socket: Socket<ToPhone, FromPhone>;
  private on = false;

  constructor(
    room: string,
    token: string,
    /** Null when the line has been lost. */
    private readonly receive: (message: ToPhone | null) => void,
  ) {
    this.socket = new Socket("listen", {
      opened: () => {
        this.socket.send({ type: "hello", version: VERSION, room, token });
        if (this.on) this.turn(true);
      },
      heard: receive,
      lost: () => receive(null),
    });
  }

  turn(on: boolean): void {
    this.on = on;
    this.socket.send({ type: "microphone", on });
  }

  send(packet: Int16Array<ArrayBuffer>): void {
    if (this.socket.backlog < BACKLOG_BYTES) this.socket.send(packet);
  }

  close(): void {
    this.socket.close();
    this.receive(null);
  }
}
