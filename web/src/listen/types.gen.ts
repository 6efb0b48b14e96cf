// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Ears {
  type: "ears";
  referee: "absent" | "ready" | "starting";
  wanted: boolean;
  live: number[];
  yours: boolean;
}

/** The referee is overloaded, and has dropped some talk unheard. */
export interface Behind {
  type: "behind";
}

export interface Error {
  type: "error";
  id: string | null;
  code: string;
  details: { [key: string]: string | number | boolean };
}

export interface Pong {
  type: "pong";
}

export type ToPhone = Ears | Behind | Error | Pong;

/** The first message. Without a token, the server gives one. */
export interface Hello {
  type: "hello";
  version: number;
  room: string;
  token?: string | null;
  changes?: boolean;
}

export interface Ping {
  type: "ping";
}

/** Sound is ignored until the guest has turned it on. */
export interface Microphone {
  type: "microphone";
  on: boolean;
}

export type FromPhone = Hello | Ping | Microphone;
