export type Encoding = 'utf8' | 'utf8-bom' | 'utf16le' | 'utf16be' | 'latin1';

export interface Decoded {
  /** Without a byte order mark, as an editor shows it. */
  text: string;
  encoding: Encoding;
}

const BYTE_ORDER_MARK = '\uFEFF';
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Decodes a file so that `encode` gives the same bytes back. */
export function decode(bytes: Buffer): Decoded {
  if (bytes.length % 2 === 0 && bytes[0] === 0xff && bytes[1] === 0xfe) {
    return { text: bytes.toString('utf16le', 2), encoding: 'utf16le' };
  }
  if (bytes.length % 2 === 0 && bytes[0] === 0xfe && bytes[1] === 0xff) {
    return { text: Buffer.from(bytes).swap16().toString('utf16le', 2), encoding: 'utf16be' };
  }
  try {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return { text: strictUtf8.decode(bytes), encoding: marked ? 'utf8-bom' : 'utf8' };
  } catch {
    // Some legacy code page. Latin-1 maps each byte to a character, so writing back loses nothing.
    return { text: bytes.toString('latin1'), encoding: 'latin1' };
  }
}

/** Undefined where the encoding cannot hold the text. */
export function encode({ text, encoding }: Decoded): Buffer | undefined {
  switch (encoding) {
    case 'utf8':
      return Buffer.from(text);
    case 'utf8-bom':
      return Buffer.from(BYTE_ORDER_MARK + text);
    case 'utf16le':
      return Buffer.from(BYTE_ORDER_MARK + text, 'utf16le');
    case 'utf16be':
      return Buffer.from(BYTE_ORDER_MARK + text, 'utf16le').swap16();
    case 'latin1': {
      const bytes = Buffer.from(text, 'latin1');
      return bytes.toString('latin1') === text ? bytes : undefined;
    }
  }
}
