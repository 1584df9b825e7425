const WORD_JOINER = '\u2060';

/** Notifications turn `[text](command:…)` into a button. An invisible character keeps it text. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', `]${WORD_JOINER}(`);
}

/** Quick picks and the status bar turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', `$${WORD_JOINER}(`);
}

/** For the labels and messages of tests, and the rows of a quick pick. */
export function asLabel(text: string): string {
  return withoutIcons(withoutLinks(text));
}

/** An underscore inside a word starts no emphasis, and is left so that names read well in the raw text. */
const MARKUP = /[\\`*[\]<>&|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** Where a renderer makes a link, a mention or an emoji of bare text, whatever is escaped. */
const BARE_LINK = /:(?=\/\/)|\bwww(?=\.)|@(?=\S)|#(?=\d)|\bGH(?=-\d)|:(?=[\w+-]+:)/giu;

/**
 * Markdown that shows the text as it is, on one line. It is safe in a paragraph, a heading, a list item, a table
 * cell and a link's label, but not in a code span, where backslashes show.
 */
export function markdownText(text: string): string {
  const line = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return withoutIcons(line)
    .replace(BARE_LINK, `$&${WORD_JOINER}`)
    .replace(MARKUP, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
