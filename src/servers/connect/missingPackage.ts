const NODE = /Cannot find (?:package|module) '([@\w][\w@./-]*)'/;
const PYTHON = /ModuleNotFoundError: No module named '([\w.]+)'/;

/** The cause and its cure, where a server's last words show that its dependencies were never installed. */
export function missingPackage(lastWords: readonly string[]): string | undefined {
  const text = lastWords.join('\n');
  const [node, python] = [NODE.exec(text)?.[1], PYTHON.exec(text)?.[1]];
  if (node !== undefined)
    return `cannot find the package ${node}. Install its dependencies, as with "npm install".`;
  if (python === undefined) return undefined;
  return `cannot find the module ${python}. Install its dependencies in a .venv in its folder, as with "uv sync".`;
}
