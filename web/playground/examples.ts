/** Each has a title, any lines that come before, and then the line. */
export const examples: string[][] = [
  ["Slips", "ooh, please taek the lantren and then go nroth"],
  ["Which one?", "pick up the key"],
  ["An answer", "pick up the key", "the rusty one"],
  ["Pronouns", "x net", "put it on the bench"],
  ["Second thoughts", "take the brass key, no wait, the rusty one"],
  ["A condition", "if the door is closed, open it"],
  ["How do I?", "how do I light the lamp?"],
  ["Not that", "don't eat the pear"],
  ["A risky guess", "hti man"],
  ["Amounts", "get two coins"],
  ["Speech", "ferryman, why are you so gloomy?"],
  ["The game's own verb", "cast frost at the door"],
];
