// Usage: npm run bench:locate [-- ROOT MENU.json [ENTRY…]]
import { coverage } from './coverage';
import { growth } from './growth';

const [root, menuFile, ...entryFiles] = process.argv.slice(2);
void (root ? coverage(root, menuFile, entryFiles) : growth());
