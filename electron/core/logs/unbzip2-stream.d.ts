type BitReader = ((bits: number) => number) & { bytesRead: number };

declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export default function bitReader(nextBytes: () => Uint8Array | undefined): BitReader;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  const bzip2: {
    /** The stream's block size, in units of 100,000 bytes. */
    header(bits: BitReader): number;
    /** Decodes one block, and gives the stream's checksum so far, or null at its end. */
    decompress(
      bits: BitReader,
      put: (byte: number) => void,
      work: Int32Array,
      size: number,
      crc: number,
    ): number | null;
  };
  export default bzip2;
}
