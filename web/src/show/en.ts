export const en = {
  music: "Music",
  voice: "La Catrina’s voice",
  voiceHelp: "Her captions stay.",
  effects: "Sound effects",
};
