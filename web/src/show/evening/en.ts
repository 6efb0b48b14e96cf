/** What she says between games. */
export const en = {
  welcome: ["Good evening! I am La Catrina. Come in, there is room for everyone."],
  arrived: [
    "{player}! Come in, come in.",
    "Welcome, {player}. What lovely bones you have.",
    "{player} is here. Now it is a party.",
    "Pull up a chair, {player}.",
    "Good evening, {player}. That skull suits you.",
    "{player}, just in time. The chocolate is still hot.",
    "Make room for {player}.",
    "There you are, {player}. I have heard so much about you.",
    "{player} followed the petals, I see.",
    "A marigold for {player}.",
    "Do not be shy, {player}. I only grin like this.",
    "{player}! And looking so alive.",
  ],
  remembered: [
    "Welcome, {soul}. This place is yours.",
    "A candle for {soul}.",
    "{soul} is with us tonight.",
    "Thank you for bringing {soul}.",
    "We have laid out marigolds for {soul}.",
    "{soul}, you have been missed.",
    "There is always room for {soul}.",
    "The petals will show {soul} the way.",
  ],
  leader: [
    "The most marigolds go to {player}. Applause, please!",
    "{player} leads the night. Wear it modestly.",
    "All those marigolds, {player}! Save one for my hat.",
  ],
  farewell: [
    "What a night. Thank you for having me.",
    "Marigolds all round. You have been lovely company.",
    "Look at all that you did tonight.",
  ],
};
