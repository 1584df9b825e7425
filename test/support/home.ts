import envPaths from 'env-paths';
import { folderWith } from './folders';

/** Variables for a child with an empty home, as detection reads the user's own configs. The model's cache stays. */
export function emptyHome() {
  const home = folderWith();
  return {
    HOME: home,
    USERPROFILE: home,
    ROUTELENS_CACHE_DIR: process.env.ROUTELENS_CACHE_DIR || envPaths('routelens', { suffix: '' }).cache,
  };
}
