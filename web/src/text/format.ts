// Fills in a compiled message.

type Choice = [name: string, kind: Intl.PluralRuleType | "select", forms: Record<string, Piece[]>];
/** Plain text, an argument, or a choice that an argument makes. */
export type Piece = string | [name: string] | Choice;

function choose([name, kind, forms]: Choice, args: Record<string, unknown>, language: string): Piece[] {
  const value = String(args[name]);
  const wanted =
    kind === "select" ? [value] : [`=${value}`, new Intl.PluralRules(language, { type: kind }).select(Number(value))];
  return forms[wanted.find((form) => Array.isArray(forms[form])) ?? "other"] ?? [];
}

/** The message's text and arguments in order, each argument as `show` gives it. */
export function fill<Shown>(
  message: Piece[],
  args: Record<string, unknown>,
  language: string,
  show: (name: string) => Shown,
): (string | Shown)[] {
  return message.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    return piece.length === 1 ? [show(piece[0])] : fill(choose(piece, args, language), args, language, show);
  });
}
