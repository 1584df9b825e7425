const ADDRESS = /(?<![\w@./:-])(?:https?:\/\/\S|[\w.-]+\.(?:com|org|net|io|dev)\b)/gi;
const FILE_NAME =
  /(?<![\w@./:\\~-])(?<!\b(?:file|URL) )(?:[A-Z]:)?[\w./\\~-]*\w\.[a-z]\w{1,3}(?![\w@-]|\.\w)/g;

/** Says what a file name or a web address is. A language model knows, and a small encoder does not. */
export function nameLiterals(query: string): string {
  return query.replace(ADDRESS, 'the URL $&').replace(FILE_NAME, 'the file $&');
}
