export type Shell = "posix" | "powershell";

function posixWord(word: string): string {
  return /^[\p{L}\p{N}_+:,./@%-][\p{L}\p{N}_+:,./@%=-]*$/u.test(word)
    ? word
    : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Unquoted, PowerShell makes a list at a comma, splits a flag at a dot or colon, and reads 1kb or 007 as a number. */
function powerShellWord(word: string): string {
  const isPlain = /^(\p{L}[\p{L}\p{N}_+:./\\=-]*|--?\p{L}[\p{L}\p{N}-]*|0|[1-9]\d{0,8})$/u.test(word);
  // It also takes curly quotes for quotes.
  return isPlain ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}

/** A command's words, as that shell needs them typed. */
export function shellCommand(words: readonly string[], shell: Shell = "posix"): string {
  if (shell === "posix") return words.map(posixWord).join(" ");
  const command = words.map(powerShellWord).join(" ");
  return command.startsWith("'") ? `& ${command}` : command;
}
