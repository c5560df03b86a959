export function isLetter(byte: number): boolean {
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
}

export function isSmall(byte: number): boolean {
  return byte > 0x60 && byte <= 0x7a;
}

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** A bit for each control character, less NUL, tab, the line ends, form feed and escape. */
export const ODD_CONTROLS: number = ~((1 << 0) | (0b11111 << 9) | (1 << 0x1b));

export function isOddControl(code: number): boolean {
  return code < 0x20 && ((ODD_CONTROLS >>> code) & 1) === 1;
}
