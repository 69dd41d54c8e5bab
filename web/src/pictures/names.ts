// What the built-in cards are called, in the reader's language. The files lie with the deck, where Python reads them too.
import { language } from "../text";

export interface CardText {
  /** "Madame Orlova, the fortune teller", or "the glasshouse". Sentences use it as it is, never inflected. */
  name?: string;
  /** For a caption: "Madame Orlova", or "Glasshouse". */
  label?: string;
  /** Its part of the sentence that unmasks the culprit: "in the glasshouse,". */
  told?: string;
  /** Only in a translation, since the English comes with the card. */
  description?: string;
}

type Texts = Record<string, CardText | undefined>;

const files = import.meta.glob<Texts>("../../../src/parlour/pictures/deck/text/*.json", { import: "default" });
let texts: Texts = {};

export async function loadCardText(): Promise<void> {
  const file = (code: string) => Object.entries(files).find(([path]) => path.endsWith(`/${code}.json`))?.[1];
  texts = (await (file(language) ?? file("en"))?.()) ?? {};
}

/** Empty for people's own pictures. */
export const cardText = (card: string): CardText => texts[card] ?? {};
