const INITIAL_BYTES = 4096;
const MAX_UTF8_BYTES_PER_UNIT = 3;
const ENCODER = new TextEncoder();

/** Collects bytes in a buffer that grows. For many short pieces, that is quicker than joining them as text. */
export class ByteWriter {
  #buffer = new Uint8Array(INITIAL_BYTES);
  #length = 0;

  /** What has been written. It is a view, which is only valid until `clear`. */
  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  clear(): void {
    this.#length = 0;
  }

  /** One byte for each character. */
  latin1(text: string): this {
    const buffer = this.#reserve(text.length);
    let length = this.#length;
    for (let at = 0; at < text.length; at++) buffer[length++] = text.charCodeAt(at);
    this.#length = length;
    return this;
  }

  utf8(text: string): this {
    const buffer = this.#reserve(MAX_UTF8_BYTES_PER_UNIT * text.length);
    this.#length += ENCODER.encodeInto(text, buffer.subarray(this.#length)).written;
    return this;
  }

  /** Little-endian. */
  int32(value: number): this {
    const buffer = this.#reserve(4);
    for (let shift = 0; shift < 32; shift += 8) buffer[this.#length++] = value >> shift;
    return this;
  }

  #reserve(count: number): Uint8Array {
    if (this.#length + count > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.#length + count));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
