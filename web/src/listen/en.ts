export const en = {
  mayItListen: "May the referee listen?",
  itListens: "While a word is forbidden, your microphone sends sound to the host's computer.",
  itKeepsNothing:
    "Nothing is recorded or sent anywhere else. A call shows a few words while it is open, and none are kept.",
  youCanMute: "You can mute it at any time. The table sees who is muted.",
  keepItNear: "Keep your phone awake and close to you, so that it knows your voice from theirs.",
  agree: "Turn it on",
  notNow: "Not now",

  on: "Mic on",
  opening: "Opening…",
  off: "Mic off",
  tapToMute: "Tap to mute",
  tapToTurnOn: "Tap to turn on",
  tapForWhy: "Tap to see why",
  muted: (names: string) => `Muted: ${names}`,
  allHeard: "The referee can hear everyone",
  othersHeard: "Nobody else is muted",
  notListening: "The referee can't hear just now: call slips yourselves",

  behind: "The referee fell behind and missed some talk. Call any slips yourselves.",
  restarting: "The referee has stopped listening and is restarting. Call slips yourselves.",
  back: "The referee is listening.",
  elsewhere: "Your microphone is now on in another tab.",
  absent:
    "This server has no listening referee, so you will call slips yourselves. To get one, the host starts Ofrenda like this:",

  tryAgain: "Try again",
  playOn: "You can play without it: anyone can still call a slip by hand.",
  trouble: {
    insecure: {
      title: "The microphone needs https",
      text: "Browsers keep the microphone from pages on plain http. Ask the host to start Ofrenda like this, then scan the new QR code:",
    },
    refused: {
      title: "Your browser blocked the microphone",
      text: "Tap the icon beside the address, open this site's settings and allow the microphone. Then try again.",
    },
    missing: {
      title: "No microphone found",
      text: "Plug one in, or join from a phone.",
    },
    broken: {
      title: "The microphone is not working",
      text: "A call or another app may be using it. Close that, then try again.",
    },
  },

  warning: "Does the browser warn you?",
  warningInBrief: "A warning is expected: tap Advanced or Show Details, then go on to the site.",
  whyTheWarning:
    "That is expected. Microphones need https, so the host's computer made its own certificate, which no browser has seen before.",
  browsers: [
    {
      name: "iPhone and iPad (Safari)",
      steps: ["Tap “Show Details”.", "Tap “visit this website”.", "Tap “Visit Website”."],
    },
    { name: "Android (Chrome)", steps: ["Tap “Advanced”.", "Tap “Proceed to…”."] },
    { name: "Firefox", steps: ["Tap “Advanced”.", "Tap “Accept the Risk and Continue”."] },
  ],
  onlyHere: "Do this only for the address on the host's screen.",
  stuck: {
    name: "If an iPhone then never connects",
    steps: [
      "Download the certificate below.",
      "In Settings, tap “Profile Downloaded” and install it.",
      "In General › About › Certificate Trust Settings, turn Ofrenda on. You can remove it after the party.",
    ],
  },
  getCertificate: "Download the certificate",
};
