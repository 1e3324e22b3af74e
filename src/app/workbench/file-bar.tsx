import { CircleDot, FilePlus, FolderOpen, Save, Table, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { download, pickFiles } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { receiveFiles } from '../incoming.tsx';
import { attempt } from '../notices.tsx';
import { keep, useShelf } from '../workspace.ts';
import { chooseFile } from './files.ts';
import type { FeatureFile } from './files.ts';
import { ImportDialog } from './import-dialog.tsx';
import { recordScenario, startFeature } from './new-features.ts';

export function FileBar({
  files,
  file,
  children,
}: {
  files: readonly FeatureFile[];
  file: FeatureFile;
  children: ReactNode;
}): ReactNode {
  const [importing, setImporting] = useState(false);
  const isDraft = useShelf('draft').has(file.id);
  const options = (isBundled: boolean): ReactNode =>
    files
      .filter((one) => one.isBundled === isBundled)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name.replace(/^features\//, '')}
        </option>
      ));
  const discard = (): void => {
    if (confirm(`Discard ${file.isBundled ? 'your changes to ' : ''}${file.name}?`))
      keep({ kind: 'draft', id: file.id, item: undefined });
  };
  return (
    <div className="bar">
      <select
        className="spacer"
        aria-label="Feature file"
        value={file.id}
        onChange={(event) => chooseFile(event.target.value)}
      >
        <optgroup label="Your drafts">{options(false)}</optgroup>
        <optgroup label="Bundled">{options(true)}</optgroup>
      </select>
      <IconButton icon={FilePlus} label="New feature" onClick={startFeature} />
      <IconButton
        icon={FolderOpen}
        label="Open features"
        onClick={() => pickFiles(receiveFiles, true)}
      />
      <IconButton
        icon={Save}
        label="Save feature"
        onClick={() => download(file.name.replace(/^.*\//, ''), file.text)}
      />
      {isDraft && (
        <IconButton
          icon={file.isBundled ? Undo2 : Trash2}
          label={file.isBundled ? 'Discard changes' : 'Delete draft'}
          onClick={discard}
        />
      )}
      <IconButton
        icon={Table}
        label="Import"
        text="always"
        title="Import a table of manual test cases"
        onClick={() => setImporting(true)}
      />
      <IconButton
        icon={CircleDot}
        label="Record"
        text="always"
        title="Write the run on the page as a scenario"
        onClick={() => attempt(recordScenario)}
      />
      {children}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </div>
  );
}
