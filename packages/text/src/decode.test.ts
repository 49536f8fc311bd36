import { describe, expect, it } from 'vitest';
import { decodeText, isEncoding, streamDecoder } from './decode.ts';

const hex = (text) => Buffer.from(text, 'hex');
const codeOf = (bytes, named?) => {
  try {
    return decodeText(bytes, named);
  } catch (error) {
    return error.code;
  }
};

describe('decoding', () => {
  it.each([
    [undefined, 'd191d0b6', 'ёж'],
    ['windows-1251', 'b8e6', 'ёж'],
    ['koi8-r', 'a3d6', 'ёж'],
    ['shift_jis', '955c5c', '表\\'],
    ['windows-1252', '8092', '€’'],
    ['utf-16be', '04510436', 'ёж'],
  ])('reads %s', (named, bytes, text) => {
    expect(decodeText(hex(bytes), named)).toBe(text);
  });

  it.each(['efbbbfd191', 'fffe5104', 'feff0451'])('lets the mark of %s outrank the named encoding', (bytes) => {
    expect(decodeText(hex(bytes), 'windows-1251')).toBe('ё');
  });

  it('never guesses or replaces', () => {
    expect(codeOf(hex('b8e6'))).toBe('needs-encoding');
    expect(codeOf(hex('61d1'))).toBe('needs-encoding');
    expect(codeOf(hex('9520'), 'shift_jis')).toBe('needs-encoding');
    expect(codeOf(hex('efbbbfb8e6'), 'windows-1251')).toBe('unreadable-file');
  });

  it('joins a character that two pieces share, and refuses half of one at the end', () => {
    const decode = streamDecoder();
    expect([decode(hex('616263d1')), decode(hex('91d0'))]).toEqual(['abc', 'ё']);
    expect(() => decode(hex(''), { isLast: true })).toThrow('not UTF-8');
  });

  it('knows only the names that it can read', () => {
    expect(['CP1251', 'sjis', 'klingon', '', 'iso-2022-kr'].filter(isEncoding)).toEqual(['CP1251', 'sjis']);
  });
});
