// Temml knows TeX's commands and macros. What is left to do is to write MathML's few layouts on one line.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import temml from "temml";

/** A part of a formula, and how it stands beside its neighbours. */
interface Piece {
  readonly text: string;
  readonly role:
    | "atom"
    | "compound"
    | "fraction"
    | "operator"
    | "prefix"
    | "open"
    | "close"
    | "separator"
    | "space";
  /** Whether a letter that touched it would seem to be part of it. */
  readonly standsApart?: boolean;
}

const lookup = (plain: string, small: string): Map<string, string> =>
  new Map([...plain].map((character, i) => [character, [...small][i]]));

const RAISED = lookup("0123456789+−=()niT⊤⊺𝖳′*∗†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵀᵀᵀ′**†");
const LOWERED = lookup("0123456789+−=()ijkmnp", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙₚ");
const COMBINING = lookup(
  "‾¯ˆ^~˜˙¨ˇ˘→\u20d7",
  "\u0304\u0304\u0302\u0302\u0303\u0303\u0307\u0308\u030c\u0306\u20d7\u20d7",
);

const LARGE_OPERATOR = /^[∑∏∐∫∬∭∮⋀⋁⋂⋃]$/u;
/** These are written with no space about them. */
const TIGHT = /^[/!′″‴.]$/u;
const INVISIBLE = /^[\u2061-\u2064]?$/;

const childrenOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

const isCompound = (role: Piece["role"]): boolean => role === "compound" || role === "fraction";

const bracketed = ({ text, role }: Piece): string => (isCompound(role) ? `(${text})` : text);

function operatorPiece({ text, attributes: { form, fence, separator } }: XmlElement): Piece {
  if (INVISIBLE.test(text)) return { text: "", role: "space" };
  if (LARGE_OPERATOR.test(text)) return { text, role: "atom", standsApart: true };
  if (separator) return { text, role: "separator" };
  if (form === "prefix" && !fence) return { text, role: "prefix" };
  if (form === "prefix" || /^\p{Ps}$/u.test(text)) return { text, role: "open" };
  if (form === "postfix" || /^\p{Pe}$/u.test(text)) return { text, role: "close" };
  return { text, role: TIGHT.test(text) || fence ? "atom" : "operator" };
}

function hasSpaceBetween(before: Piece, after: Piece): boolean {
  if (
    before.role === "open" ||
    before.role === "prefix" ||
    after.role === "close" ||
    after.role === "separator"
  )
    return false;
  if (before.role === "operator" || after.role === "operator" || before.role === "separator") return true;
  if (before.role === "space" || after.role === "space") return false;
  if (after.text.startsWith("(") && /[\p{L}′]$/u.test(before.text) && !LARGE_OPERATOR.test(before.text[0]))
    return false;
  const touchesMark = /^[/|‖!]/.test(after.text) || (/[/|‖]$/.test(before.text) && before.text.length === 1);
  return !touchesMark && Boolean(before.standsApart || after.standsApart);
}

/** On one line, a fraction that is a factor of a product needs brackets. */
function asFactor(piece: Piece, place: number, row: readonly Piece[]): Piece {
  const isTerm = (neighbour: Piece | undefined, bracket: Piece["role"]): boolean =>
    !neighbour || ["operator", "prefix", "separator", bracket].includes(neighbour.role);
  const standsAlone = isTerm(row[place - 1], "open") && isTerm(row[place + 1], "close");
  return piece.role === "fraction" && !standsAlone ? { text: bracketed(piece), role: "atom" } : piece;
}

function rowOf(elements: readonly XmlElement[]): Piece {
  const pieces = elements
    .map(pieceOf)
    .filter(({ text }) => text !== "")
    .map(asFactor);
  if (pieces.length === 1) return pieces[0];
  const text = pieces
    .map((piece, i) => (i > 0 && hasSpaceBetween(pieces[i - 1], piece) ? ` ${piece.text}` : piece.text))
    .join("")
    .replace(/\s+/g, " ");
  let depth = 0;
  const isEnclosed = pieces.every(({ role }, i) => {
    depth += role === "open" ? 1 : role === "close" ? -1 : 0;
    return depth > 0 || i === pieces.length - 1;
  });
  const isBetweenBars = /^([|‖])[^|‖]*\1$/u.test(text);
  const standsApart = !isEnclosed && pieces.some((piece) => piece.standsApart);
  return { text, role: isEnclosed || isBetweenBars ? "atom" : "compound", standsApart };
}

/** In Unicode's small letters where it has them all, and otherwise after the sign. */
function scriptText(script: Piece, small: ReadonlyMap<string, string>, sign: string): string {
  const characters = [...script.text.replace(/ (?=[^\p{L}\p{N}])|(?<=[^\p{L}\p{N}]) /gu, "")];
  if (characters.every((character) => small.has(character)))
    return characters.map((character) => small.get(character)).join("");
  return characters.length === 1 ? `${sign}${script.text}` : `${sign}(${script.text})`;
}

function scripted(base: Piece, lower?: Piece, upper?: Piece): Piece {
  const scripts =
    (lower ? scriptText(lower, LOWERED, "_") : "") + (upper ? scriptText(upper, RAISED, "^") : "");
  const role = isCompound(base.role) ? "atom" : base.role;
  return { text: bracketed(base) + scripts, role, standsApart: true };
}

function accented(base: Piece, mark: string): Piece {
  return {
    ...base,
    text: base.text.replace(/[\p{L}\p{N}]/gu, (letter) =>
      /\p{Lm}|\p{No}/u.test(letter) ? letter : letter + mark,
    ),
  };
}

function pieceOf(element: XmlElement): Piece {
  const children = childrenOf(element);
  const part = (place: number): Piece => pieceOf(children[place]);
  switch (element.name) {
    case "mi":
    case "mn":
    case "mtext":
      return {
        text: element.text,
        role: "atom",
        standsApart: element.name !== "mn" && [...element.text].length > 1,
      };
    case "mo":
      return children.length > 0 ? rowOf(children) : operatorPiece(element);
    case "mspace":
      return { text: Number.parseFloat(element.attributes.width) > 0 ? " " : "", role: "space" };
    case "mphantom":
      return { text: "", role: "space" };
    case "mfrac": {
      // Without a rule it is a stack, as in a binomial coefficient.
      const sign = Number.parseFloat(element.attributes.linethickness) === 0 ? "; " : "/";
      return { text: bracketed(part(0)) + sign + bracketed(part(1)), role: "fraction", standsApart: true };
    }
    case "msqrt":
      return { text: `√${bracketed(rowOf(children))}`, role: "atom", standsApart: true };
    case "mroot":
      return { text: `${bracketed(part(0))}^(1/${bracketed(part(1))})`, role: "compound", standsApart: true };
    case "msub":
    case "munder":
      return scripted(part(0), part(1));
    case "msup":
      return scripted(part(0), undefined, part(1));
    case "mover": {
      const mark = COMBINING.get(children[1].text);
      return mark ? accented(part(0), mark) : scripted(part(0), undefined, part(1));
    }
    case "msubsup":
    case "munderover":
      return scripted(part(0), part(1), part(2));
    case "menclose":
      return element.attributes.notation === "top" ? accented(rowOf(children), "\u0305") : rowOf(children);
    case "mtable": {
      const lines = children.map((line) => childrenOf(line).map((cell) => pieceOf(cell).text.trim()));
      const text = lines.map((cells) => cells.filter(Boolean).join(", ")).join("; ");
      return { text, role: "compound" };
    }
    default:
      return rowOf(children);
  }
}

/** A formula as one line of plain text, for a terminal. TeX that cannot be read is shown as it is. */
export function formulaText(tex: string): string {
  let mathml: string;
  try {
    mathml = temml.renderToString(tex, { throwOnError: true, trust: false, displayMode: true, wrap: "none" });
  } catch {
    return tex;
  }
  return pieceOf(parseXml(mathml).root as XmlElement).text.trim();
}
