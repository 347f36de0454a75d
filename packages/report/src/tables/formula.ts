const SYMBOLS: Record<string, string> = {
  sum: "Σ",
  prod: "Π",
  in: "∈",
  propto: "∝",
  lambda: "λ",
  Lambda: "Λ",
  epsilon: "ε",
  sigma: "σ",
  Sigma: "Σ",
  mu: "μ",
  pi: "π",
  alpha: "α",
  beta: "β",
  theta: "θ",
  chi: "χ",
  cdot: "·",
  times: "×",
  le: "≤",
  ge: "≥",
  "|": "‖",
};

const RAISED = new Map([..."T2-1"].map((character, i) => [character, "ᵀ²⁻¹"[i]]));
const LOWERED = new Map([..."12kpij"].map((character, i) => [character, "₁₂ₖₚᵢⱼ"[i]]));

function script(text: string, small: Map<string, string>, sign: string): string {
  if ([...text].every((character) => small.has(character)))
    return [...text].map((character) => small.get(character)).join("");
  if (sign === "^") return `^(${text})`;
  return /^\w$/.test(text) ? text : `[${text}]`;
}

const grouped = (text: string): string => (text.includes(" ") ? `(${text})` : text);

/** A formula of the working as plain text, for a terminal. It covers the TeX that such formulas use. */
export function formulaText(tex: string): string {
  return tex
    .replace(/\\(?!frac|sqrt|bar)([a-z]+|\|)/gi, (_, name: string) =>
      Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name] : name,
    )
    .replace(/([_^])(?:\{([^{}]*)\}|(\w))/g, (_, sign: string, group?: string, single = "") =>
      script(group ?? single, sign === "^" ? RAISED : LOWERED, sign),
    )
    .replace(/\\bar\{(.)\}/g, "$1\u0304")
    .replace(
      /\\frac\{([^{}]*)\}\{([^{}]*)\}/g,
      (_, top: string, bottom: string) => `${grouped(top)}/${grouped(bottom)}`,
    )
    .replace(/\\sqrt\{([^{}]*)\}/g, "√($1)");
}
