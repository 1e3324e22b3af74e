import { ImportedXmlComponent, Packer } from 'docx';
import type { Document, FileChild, IContext } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { escapeXml } from '../svg.ts';

const BODY = 'word/document.xml';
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
 * The docx library holds three trees of a whole document as it packs it, at a megabyte for each
 * scenario. So each block is turned into its text at once, and the library packs only a stand-in.
 */
export class Packing {
  private readonly texts: Uint8Array[] = [];

  /** For a block that refers to nothing else in the file, as a picture or a numbered list does. */
  standInFor(block: FileChild): FileChild {
    const tree = block.prepForXml({ stack: [] } as unknown as IContext) as Tree;
    this.texts.push(strToU8(markupOf(tree)));
    return new ImportedXmlComponent(STAND_IN) as unknown as FileChild;
  }

  async pack(document: Document): Promise<Uint8Array> {
    const parts = unzipSync(new Uint8Array(await Packer.toArrayBuffer(document)));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const zip = new Zip((_error, chunk) => chunks.push(chunk));
    for (const [name, bytes] of Object.entries(parts)) {
      if (name.endsWith('/')) continue;
      const part = name.endsWith('.png') ? new ZipPassThrough(name) : new ZipDeflate(name);
      zip.add(part);
      for (const piece of name === BODY ? this.filledIn(bytes) : [bytes]) part.push(piece);
      part.push(new Uint8Array(), true);
    }
    zip.end();
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  private *filledIn(body: Uint8Array): Generator<Uint8Array> {
    for (const [index, around] of strFromU8(body).split(`<${STAND_IN}/>`).entries()) {
      yield strToU8(around);
      yield this.texts[index] ?? new Uint8Array();
    }
  }
}
