import { ImportedXmlComponent, Packer } from 'docx';
import type { Document, FileChild, IContext } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { escapeXml } from '../svg.ts';

const BODY = 'word/document.xml';
const RELATIONS = 'word/_rels/document.xml.rels';
const PICTURE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/image';
const STAND_IN = 'kept';

/** The library's tree: a text, or a tag with what it holds. Attributes are under the tag `_attr`. */
type Tree = string | { readonly [tag: string]: Tree | readonly Tree[] };

function markupOf(tree: Tree): string {
  if (typeof tree !== 'object') return escapeXml(String(tree));
  const [[tag, held] = []] = Object.entries(tree);
  if (tag === undefined || tag === '_attr') return '';
  const parts = [held ?? []].flat();
  const attributes = parts
    .flatMap((part) => Object.entries((part as { _attr?: object })._attr ?? {}))
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`);
  return `<${tag}${attributes.join('')}>${parts.map(markupOf).join('')}</${tag}>`;
}

/**
 * The docx library holds three trees of a whole document as it packs it, and copies its text for each
 * picture. So each block is turned into its text at once, and the library packs a stand-in for each section.
 */
export class Packing {
  private readonly sections: Uint8Array[][] = [];
  private readonly pictures = new Map<string, Uint8Array>();

  /** Returns what stands for all that is added from now on. */
  beginSection(): FileChild {
    this.sections.push([]);
    return new ImportedXmlComponent(STAND_IN) as unknown as FileChild;
  }

  /** A block may refer to pictures, and to nothing else in the file, as a numbered list would. */
  add(block: FileChild): void {
    const addImage = (name: string, { data }: { data: Uint8Array }): unknown =>
      this.pictures.set(name, data);
    const context = { stack: [], file: { Media: { addImage } } } as unknown as IContext;
    const text = markupOf(block.prepForXml(context) as Tree);
    this.sections.at(-1)?.push(strToU8(text.replace(/(?<= r:embed="rId)\{(\w+)\.png\}/g, '$1')));
  }

  /** The file, a piece at a time. */
  async *pack(document: Document): AsyncIterable<Uint8Array> {
    const parts = unzipSync(new Uint8Array(await Packer.toArrayBuffer(document)));
    const chunks: Uint8Array[] = [];
    const zip = new Zip((_error, chunk) => chunks.push(chunk));
    const put = (part: ZipDeflate | ZipPassThrough, pieces: Uint8Array[]): Uint8Array[] => {
      zip.add(part);
      for (const piece of pieces) part.push(piece);
      part.push(new Uint8Array(), true);
      return chunks.splice(0);
    };
    for (const [name, bytes] of Object.entries(parts))
      if (!name.endsWith('/')) yield* put(new ZipDeflate(name), this.filledIn(name, bytes));
    for (const [name, png] of this.pictures)
      yield* put(new ZipPassThrough(`word/media/${name}`), [png]);
    zip.end();
    yield* chunks;
  }

  private filledIn(part: string, bytes: Uint8Array): Uint8Array[] {
    if (part === BODY)
      return strFromU8(bytes)
        .split(`<${STAND_IN}/>`)
        .flatMap((around, index) => [strToU8(around), ...(this.sections[index] ?? [])]);
    if (part !== RELATIONS) return [bytes];
    const added = [...this.pictures.keys()].map(
      (name) =>
        `<Relationship Id="rId${name.replace('.png', '')}" Type="${PICTURE}" Target="media/${name}"/>`,
    );
    return [strToU8(strFromU8(bytes).replace('</Relationships>', `${added.join('')}$&`))];
  }
}
