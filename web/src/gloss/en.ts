export const en = {
  ask: "What does it mean?",
  askOf: (word: string) => `What does “${word}” mean?`,
  means: (word: string, meanings: string) => `${word}: ${meanings}`,
  unknown: (word: string) => `Our dictionary lacks “${word}”.`,
};
