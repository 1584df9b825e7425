import os from 'node:os';
import { entriesAt, itemsAt, parseDocument, textAt, valueAt } from '../document';
import type { Launch, ManifestReader, ProjectFolder } from './project';

function defaultOf(setting: unknown): string | undefined {
  const given = [valueAt(setting, 'default')].flat()[0];
  if (typeof given === 'string') return given.replace('${HOME}', () => os.homedir());
  if (given !== undefined) return JSON.stringify(given);
  return valueAt(setting, 'required') === true ? undefined : '';
}

/** An MCP bundle's manifest. Browser extensions and web apps use the same file name. */
function launches(project: ProjectFolder): Launch[] {
  if (!project.text.includes('"mcp_config"')) return [];
  const document = parseDocument(project.manifest, project.text);
  const config = valueAt(document.value, 'server', 'mcp_config');
  const command = textAt(config, 'command');
  // Such a manifest often describes a layout that exists only inside the packed bundle.
  if (!command || !project.exists(textAt(document.value, 'server', 'entry_point') ?? '')) return [];
  return [
    {
      label: textAt(document.value, 'name') ?? project.name,
      origin: document.locate(['server', 'mcp_config']),
      words: [command, ...itemsAt(config, 'args').map(String)],
      env: Object.fromEntries(entriesAt(config, 'env').map(([name, value]) => [name, String(value)])),
      inputs: entriesAt(document.value, 'user_config').map(([id, setting]) => ({
        id,
        description: textAt(setting, 'title') ?? id,
        password: valueAt(setting, 'sensitive') === true,
        default: defaultOf(setting),
      })),
      source: 'bundle',
    },
  ];
}

export const bundleReader: ManifestReader = { manifest: /(^|\/)manifest\.json$/, launches };
