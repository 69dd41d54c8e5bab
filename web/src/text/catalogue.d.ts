// Made by build/catalogue.js.
declare module "virtual:catalogue" {
  type Part = () => Promise<{ default: Record<string, import("./format").Piece[]> }>;
  const languages: Record<string, Record<string, Part>>;
  export default languages;
  /** `hasRareLetters`: it needs more than the Western European ones. */
  export const LANGUAGES: Record<string, { name: string; hasRareLetters: boolean }>;
}
