// Texts for the tests of the alignment and rhyme pages.

/** The opening of the Canterbury Tales. */
export const CHAUCER = `Whan that Aprill with his shoures soote
The droghte of March hath perced to the roote,
And bathed every veyne in swich licour
Of which vertu engendred is the flour;
Whan Zephirus eek with his sweete breeth
Inspired hath in every holt and heeth
The tendre croppes, and the yonge sonne
Hath in the Ram his half cours yronne,
And smale foweles maken melodye,
That slepen al the nyght with open ye
(So priketh hem Nature in hir corages),
Thanne longen folk to goon on pilgrimages,
And palmeres for to seken straunge strondes,
To ferne halwes, kowthe in sondry londes;
And specially from every shires ende
Of Engelond to Caunterbury they wende,
The hooly blisful martir for to seke,
That hem hath holpen whan that they were seeke.`.split("\n");

export const MODERN = `When April with his sweet showers
Has pierced the drought of March to the root
And bathed every vein in such liquor
Of whose virtue the flower is engendered
When Zephyr also with his sweet breath
Has inspired in every holt and heath
The tender crops and the young sun
Has run his half course in the Ram
And small fowls make melody
That sleep all the night with open eye
So Nature pricks them in their hearts
Then folk long to go on pilgrimages
And palmers to seek strange strands
To far shrines known in sundry lands
And specially from every shire's end
Of England to Canterbury they wend
The holy blissful martyr for to seek
That has helped them when they were sick`.split("\n");

/** Picks items by a fixed sequence. */
export function picker(seed) {
  return (items) => items[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * items.length)];
}

/** Verses of Chaucer's words in any order. */
export function jumbled(count, seed = 1) {
  const [pick, words] = [picker(seed), CHAUCER.join(" ").match(/\w+/g)];
  return Array.from({ length: count }, () => Array.from({ length: pick([5, 6, 7, 8, 12]) }, () => pick(words)).join(" "));
}

/** A careless copy, line for line, with words dropped, doubled and respelled. */
export function recopied(lines, seed = 2) {
  const pick = picker(seed);
  const faults = [() => "", (it) => `${it} ${it}`, (it) => it.replace(/[aeo]/, "y"), (it) => `${it}n`, (it) => it.replace(/e$/, ""), (it) => it.replace("u", "v")];
  const copy = (word) => (pick([true, false]) ? word : pick(faults)(word));
  return lines.map((line) => line.split(" ").map(copy).filter(Boolean).join(" ") || line);
}
