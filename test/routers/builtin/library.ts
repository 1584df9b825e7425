export const tool = (name, description, inputSchema = {}) => ({ name, description, inputSchema });

export const library = [
  tool('search_books', 'Search the catalogue for books by title or author. Returns shelf marks.'),
  tool('list_accounts', 'List member accounts.'),
  tool('renew_loan', 'Renew a loan, which moves its due date back.'),
  tool('book_room', 'Reserve a study room for a time slot.'),
];
