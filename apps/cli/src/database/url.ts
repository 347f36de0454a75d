// Loaded by every command, so it imports nothing.

/** Also of an engine that we do not know, so that its parts are never quoted as the names of files. */
export function isDatabaseUrl(argument: string): boolean {
  return /^(duckdb:|(?!(https?|ftp|file):)[a-z][\w+:-]+:\/\/)/i.test(argument);
}

const URL_WITH_PASSWORD = /(:\/\/[^:/\s]*):.*@/s;
const PASSWORD_PARAMETER = /(?<=[?&]\w*password=)[^&]*/gi;

/** One argument without its password. A password may hold any character, so it ends at the last "@". */
function withoutPassword(argument: string): string {
  return argument.replace(PASSWORD_PARAMETER, "***").replace(URL_WITH_PASSWORD, "$1:***@");
}

/** Text that may quote the command's arguments, without the password of any URL among them. */
export function hidePasswords(text: string, given: readonly string[] = process.argv): string {
  const urls = given.filter((argument) => argument.includes("://"));
  const hidden = urls.reduce((rest, url) => rest.replaceAll(url, () => withoutPassword(url)), text);
  // A URL may also have been cut or split before it was quoted.
  return hidden.replace(/\w+:\/\/\S+/g, withoutPassword);
}
