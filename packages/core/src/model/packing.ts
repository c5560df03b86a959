/** Lists of 16-bit numbers at seven bits a byte. Most are small, so this halves the model file and helps gzip. */

export function packNumbers(numbers: ArrayLike<number>): Uint8Array {
  const bytes: number[] = [];
  for (let index = 0; index < numbers.length; index++) {
    let rest = numbers[index];
    for (; rest >= 0x80; rest >>>= 7) bytes.push(0x80 | (rest & 0x7f));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function unpackNumbers(bytes: Uint8Array, count: number): Uint16Array {
  const numbers = new Uint16Array(count);
  for (let at = 0, index = 0; index < count; index++) {
    let number = bytes[at++];
    if (number >= 0x80) {
      number = (number & 0x7f) | (bytes[at++] << 7);
      if (number >= 0x4000) number = (number & 0x3fff) | (bytes[at++] << 14);
    }
    numbers[index] = number;
  }
  return numbers;
}

/** Packs each number's difference from the one before, modulo 2^16. Code tables run mostly upwards. */
export function packDifferences(numbers: Uint16Array): Uint8Array {
  return packNumbers(numbers.map((number, index) => number - (index > 0 ? numbers[index - 1] : 0)));
}

export function unpackDifferences(bytes: Uint8Array, count: number): Uint16Array {
  const numbers = unpackNumbers(bytes, count);
  for (let index = 1; index < count; index++) numbers[index] += numbers[index - 1];
  return numbers;
}
