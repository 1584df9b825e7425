import path from 'node:path';
import { URI } from 'vscode-uri';
import { isSuiteFile } from '../../core/suite/parse';
import { oncePerText } from '../../core/util/memo';
import { Project } from '../../engine/project/project';
import { SavedListings } from '../../engine/project/savedListings';
import { STATE_FOLDER } from '../../engine/project/state';
import { jointTargets } from '../../engine/menu/jointTargets';
import { targetOf, type Target, type TargetServer } from '../../engine/menu/target';
import { derived } from '../../files/derived';
import { FOREIGN_FOLDERS } from '../../files/walk';
import { isInside } from '../../files/workspace';

function isWatched(file: string): boolean {
  if (file === '' || file.startsWith('../') || path.isAbsolute(file)) return false;
  if (isInside(file, `${STATE_FOLDER}/cache`)) return false;
  return !file.split('/').some((part) => FOREIGN_FOLDERS.has(part));
}

/** One workspace folder, with what its subjects share. */
export class Folder {
  readonly project: Project;
  readonly listings: SavedListings;
  /** Counts every change but typing in a suite. */
  changesBesideSuites = 0;

  /** Every server that detection finds, best first. */
  readonly detected = derived((): readonly TargetServer[] => {
    this.project.workspace.followDisk();
    return targetOf(this.project, undefined).choices;
  });

  /** Each client config that has several servers, as one target. */
  readonly joint = derived((): readonly Target[] => {
    this.project.workspace.followDisk();
    return jointTargets(this.project, this.detected());
  });

  constructor(
    readonly uri: string,
    readonly name: string,
    assetsFolder: string,
  ) {
    this.project = new Project(URI.parse(uri).fsPath, assetsFolder);
    this.listings = new SavedListings(this.project);
    this.project.workspace.onChange((_, change) => {
      if (change.kind !== 'buffer' || !isSuiteFile(change.file)) this.changesBesideSuites++;
    });
  }

  readonly uriOf = oncePerText((file: string) => URI.file(this.project.workspace.absolute(file)).toString());

  /** Undefined for a document that is not one of this folder's own files. */
  fileOf(uri: string): string | undefined {
    const { scheme, fsPath } = URI.parse(uri);
    const file = this.project.workspace.relative(fsPath);
    return scheme === 'file' && isWatched(file) ? file : undefined;
  }
}
