import { ClipboardPaste, FilePlus, Files, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { parseSeed } from '../../../machines/kit/whole-number.ts';
import {
  counterpartOf,
  GALLERY_LANGUAGES,
  galleryIn,
} from '../../labs/program/gallery-languages.ts';
import { argumentsIn, argumentsText } from '../../sources/arguments.ts';
import { languageOf } from '../../sources/languages.ts';
import { exampleOf } from '../../timeline/new-run.ts';
import { pickFiles, pickFolder } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { OptionField } from '../../ui/option-field.tsx';
import type { Shown } from '../../workspace/run/shown.ts';
import { chooseExample, RunMenu } from '../bar/run-menu.tsx';
import { receiveFiles } from '../incoming.tsx';
import { attempt } from '../notices.tsx';
import { PasteDialog } from '../paste-dialog.tsx';
import { SEED } from '../studio/run-fields.tsx';
import { draftOf, editProgram } from './draft.ts';
import { STARTERS } from './languages.ts';
import { openProgram } from './running.ts';

const ARGUMENTS = {
  label: 'Arguments',
  value: '7 "two words"',
  help: 'the words after the name of the program; put one with spaces in quotes',
};

function NewMenu(): ReactNode {
  const [isPasting, setPasting] = useState(false);
  return (
    <>
      <Menu label="New">
        {STARTERS.map(({ title, file, text }) => (
          <IconButton
            key={title}
            icon={FilePlus}
            label={`New ${title} program`}
            text="always"
            onClick={() => attempt(() => openProgram([{ name: file, text }], file))}
          />
        ))}
        <hr />
        <IconButton
          icon={ClipboardPaste}
          label="Paste a program"
          text="always"
          onClick={() => setPasting(true)}
        />
        <IconButton
          icon={Files}
          label="Open files or a zip"
          text="always"
          onClick={() => pickFiles(receiveFiles, true)}
        />
        <IconButton
          icon={FolderOpen}
          label="Open a folder"
          text="always"
          onClick={() => pickFolder(receiveFiles)}
        />
      </Menu>
      {isPasting && <PasteDialog what="a program" onClose={() => setPasting(false)} />}
    </>
  );
}

/** The top row's part for a program: the gallery in one language, a new program, and how this one starts. */
export function ProgramBar({ shown }: { shown: Shown }): ReactNode {
  const { main, args, seed } = draftOf(shown);
  const language =
    GALLERY_LANGUAGES.find((one) => one === languageOf(main)) ?? GALLERY_LANGUAGES[0];
  const switchTo = (id: string): void => {
    const chosen = GALLERY_LANGUAGES.find((one) => one.id === id);
    chooseExample(exampleOf(shown.lab, counterpartOf(shown.example?.title, chosen)));
  };
  return (
    <>
      <RunMenu shown={shown} examples={galleryIn(language)} />
      {GALLERY_LANGUAGES.length > 1 && (
        <select
          aria-label="The gallery's language"
          value={language?.id}
          onChange={({ target }) => switchTo(target.value)}
        >
          {GALLERY_LANGUAGES.map(({ id, title }) => (
            <option key={id} value={id}>
              {title.split(' ')[0]}
            </option>
          ))}
        </select>
      )}
      <NewMenu />
      <Menu label="Options">
        <div className="program-options">
          <OptionField
            option={ARGUMENTS}
            value={argumentsText(args)}
            onChange={(text) => attempt(() => editProgram({ args: argumentsIn(text) }))}
          />
          <OptionField
            option={SEED}
            value={String(seed)}
            onChange={(text) => attempt(() => editProgram({ seed: parseSeed(text) }))}
          />
        </div>
      </Menu>
    </>
  );
}
