export const en = {
  rule: "Swing in turn. Nobody knows how much it can take.",
  swing: "Swing",
  tough: "A tough one",
  turn: (name: string) => `${name} has the stick`,
  swung: (name: string, force: number) => `${name} hit it for ${force}.`,
  broke: (name: string) => `${name} broke it!`,
  refusals: { not_your_turn: "Wait for the stick." },
};
