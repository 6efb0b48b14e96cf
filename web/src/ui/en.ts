export const en = {
  close: "Close",
  cancel: "Cancel",
  yesDoIt: "Yes",
  send: "Send",
  gotIt: "Got it",
  language: "Language",
  mute: "Turn sound off",
  unmute: "Turn sound on",
  less: (what: string) => `${what}: less`,
  more: (what: string) => `${what}: more`,
  tooLong: (limit: number) => `That is too long: ${limit} characters at most.`,
  secondsLeft: (seconds: number) => `Seconds left: ${seconds}`,
};
