/** This device's sessions in one room: its own, and one more for each guest who shares it. */

import { useEffect, useMemo } from "preact/hooks";
import { createStore, load, save, useStore } from "../state";
import type { Role } from "../state/route";
import { Session } from "./session";
import { newToken, tokenFor } from "./token";

export class Phone {
  /** The browser's own comes first. */
  sessions: Session[] = [];
  /** Someone who is being added, and may not have been let in yet. */
  newcomer: Session | null = null;
  /** Counts every change, in the list or in any session. */
  readonly changes = createStore(0);

  constructor(
    private readonly code: string,
    role: Role,
  ) {
    const saved = role === "guest" ? load<string[]>(this.key, []) : [];
    for (const token of [tokenFor(role, code), ...saved]) this.open(token);
  }

  private get key(): string {
    return `sharers.${this.code}`;
  }

  /** Its token is saved before it joins, so that a reload cannot strand a guest. */
  beginAdding(): void {
    this.newcomer ??= this.open(newToken());
    this.save();
    this.changed();
  }

  endAdding(): void {
    this.newcomer = null;
    this.changed();
  }

  close(): void {
    for (const session of this.sessions) session.link.close();
  }

  private open(token: string): Session {
    const session = new Session(this.code, token);
    const { room, table, games, outside, shut } = session;
    for (const store of [room, table, games, outside, shut]) store.subscribe(() => this.changed());
    this.sessions = [...this.sessions, session];
    return session;
  }

  /** A token whose guest has left, or moved to a phone of their own, is of no more use. */
  private changed(): void {
    const isSpent = (session: Session) =>
      session !== this.newcomer && (session.room.get()?.you === null || !!session.outside.get());
    const spent = this.sessions.slice(1).filter(isSpent);
    for (const session of spent) session.link.close();
    if (spent.length) {
      this.sessions = this.sessions.filter((session) => !spent.includes(session));
      this.save();
    }
    this.changes.set(this.changes.get() + 1);
  }

  private save(): void {
    const tokens = this.sessions.slice(1).map(({ token }) => token);
    save(this.key, tokens.length ? tokens : null);
  }
}

/** Connects for as long as the component is shown, and draws it again at every change. */
export function usePhone(code: string, role: Role): Phone {
  const phone = useMemo(() => new Phone(code, role), [code, role]);
  useEffect(() => () => phone.close(), [phone]);
  useStore(phone.changes);
  return phone;
}
